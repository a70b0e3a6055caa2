package org.slotwise.instances.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.formal.NativeWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.WorkflowProblem;

class FamilyTest {
    private static Problem<?> make(String family, long seed, String knobs) {
        Map<String, String> settings = Pattern.compile(" ")
                .splitAsStream(knobs)
                .filter(knob -> !knob.isEmpty())
                .collect(Collectors.toMap(knob -> knob.replaceFirst("=.*", ""), knob -> knob.replaceFirst(".*=", "")));
        Scenario source = family.equals("fitted") ? scenario(make("facebook", 1, "")) : null;
        return Family.named(family).generate(new Order(seed, settings, null, source));
    }

    private static Scenario scenario(Problem<?> problem) {
        return ((ClusterProblem) problem).instance().scenario();
    }

    private static String text(Problem<?> problem) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        NativeWriter.write(problem, new Entries(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static double spread(DoubleStream values) {
        double[] all = values.toArray();
        double mean = Arrays.stream(all).average().orElseThrow();
        return Math.sqrt(Arrays.stream(all)
                        .map(value -> (value - mean) * (value - mean))
                        .average()
                        .orElseThrow())
                / mean;
    }

    @Test
    void aSeedFixesTheInstanceAndEveryKnobChangesIt() {
        for (Family family : Family.all()) {
            String usual = text(make(family.name(), 1, ""));
            assertThat(text(make(family.name(), 1, ""))).isEqualTo(usual);
            assertThat(text(make(family.name(), 2, "")).replace("\"seed\":2,", ""))
                    .as(family.name())
                    .isNotEqualTo(usual);
            for (Knob knob : family.knobs()) {
                String other = knob instanceof Knob.Choice choice
                        ? choice.words().get(1)
                        : knob.usual().contains(".") ? "0.9" : Integer.toString(2 * Integer.parseInt(knob.usual()));
                assertThat(text(make(family.name(), 1, knob.name() + "=" + other)))
                        .as(family.name() + " " + knob.name())
                        .isNotEqualTo(usual);
            }
        }
    }

    @Test
    void theBytesNeverChange() {
        assertThat(Family.all().stream()
                        .map(family -> text(make(family.name(), 3, "tasks=40")))
                        .toList()
                        .hashCode())
                .isEqualTo(-12264929);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "facebook",
                "tagged",
                "deadlines",
                "periodic",
                "pipelines",
                "planted",
                "one-stage",
                "one-task-jobs",
                "chain",
                "memory-bound"
            })
    void aScenarioHasJustTheTasksAskedFor(String family) {
        for (int tasks : new int[] {1, 2, 7, 100, 1234}) {
            assertThat(scenario(make(family, tasks, "tasks=" + tasks)).taskCount())
                    .isEqualTo(tasks);
        }
    }

    @Test
    void eachClusterKnobMovesItsStatistic() {
        Function<String, Scenario> with = knobs -> scenario(make("deadlines", 1, "tasks=6000 " + knobs));
        ToDoubleFunction<Scenario> speeds = one -> spread(one.cluster().servers().stream()
                .mapToDouble(server -> server.speed().approximate()));
        ToDoubleFunction<Scenario> skew = one -> one.jobs().stream()
                .map(job -> job.stages().get(0))
                .filter(stage -> stage.tasks() > 20)
                .mapToDouble(stage -> spread(IntStream.range(0, stage.tasks())
                        .mapToDouble(task -> stage.work().get(task))))
                .average()
                .orElseThrow();
        ToDoubleFunction<Scenario> load = one -> one.jobs().stream()
                        .flatMap(job -> job.stages().stream())
                        .mapToDouble(stage -> stage.work().total(stage.tasks())
                                + stage.fixed().total(stage.tasks()))
                        .sum()
                / (96.0 * one.jobs().get(one.jobs().size() - 1).release());
        ToDoubleFunction<Scenario> window = one -> one.jobs().stream()
                .mapToDouble(job -> job.deadline() - job.release())
                .sum();
        assertThat(speeds.applyAsDouble(with.apply("heterogeneity=0"))).isZero();
        assertThat(speeds.applyAsDouble(with.apply("heterogeneity=2"))).isGreaterThan(0.7);
        assertThat(skew.applyAsDouble(with.apply("skew=0"))).isZero();
        assertThat(skew.applyAsDouble(with.apply("skew=0.5"))).isCloseTo(0.53, within(0.05));
        assertThat(load.applyAsDouble(with.apply("load=0.5 heterogeneity=0"))).isCloseTo(0.5, within(0.04));
        assertThat(window.applyAsDouble(with.apply("tightness=0.25"))
                        / window.applyAsDouble(with.apply("tightness=0.75")))
                .isCloseTo(3, within(0.01));
    }

    @Test
    void theFacebookMixHasAHeavyTailWhichAFittedOneKeeps() {
        for (String family : List.of("facebook", "fitted")) {
            int[] sizes = scenario(make(family, 1, "tasks=20000")).jobs().stream()
                    .mapToInt(Job::taskCount)
                    .sorted()
                    .toArray();
            assertThat(sizes[sizes.length / 2]).isLessThan(6);
            assertThat(Arrays.stream(sizes).skip(sizes.length * 9L / 10).sum()).isGreaterThan(12_000);
        }
    }

    @Test
    void graphsHaveTheirRatioAndBraunsClassesTheirOrder() {
        WorkflowProblem graph = (WorkflowProblem) make("layered", 1, "ccr=5");
        assertThat(IntStream.range(0, graph.graph().edges())
                                .mapToLong(edge -> graph.delay(edge, false))
                                .average()
                                .orElseThrow()
                        / Arrays.stream(graph.times().array()).average().orElseThrow())
                .isCloseTo(5, within(0.01));
        BiPredicate<String, Integer> rises = (consistency, stride) -> {
            WorkflowProblem etc = (WorkflowProblem) make("braun", 1, "consistency=" + consistency);
            return IntStream.range(0, 512).allMatch(task -> etc.time(task, 0) <= etc.time(task, stride));
        };
        assertThat(List.of(
                        rises.test("consistent", 1),
                        rises.test("semi", 2),
                        rises.test("semi", 1),
                        rises.test("inconsistent", 2)))
                .containsExactly(true, true, false, false);
        assertThat(((PackingProblem) make("triplets", 1, "")).total(0)).isEqualTo(20_000);
    }
}
