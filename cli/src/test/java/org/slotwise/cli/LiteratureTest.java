package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;

class LiteratureTest {
    @Test
    void noTwoNamesAlwaysGiveTheSamePlans() {
        List<ClusterProblem> problems = Stream.of(
                        "deadlines load=2",
                        "pipelines tightness=0.5",
                        "tagged load=1",
                        "periodic load=1",
                        "facebook load=0.3")
                .map(order -> order.split("[ =]", -1))
                .map(words -> ((ClusterProblem) Family.named(words[0])
                                .generate(Order.of(
                                        1, Map.of("tasks", "400", "nodes", "6", "skew", "0.8", words[1], words[2]))))
                        .instance()
                        .scenario())
                .map(scenario -> new ClusterProblem(
                        scenario.withScheduling(new Scheduling(
                                null,
                                Map.of(),
                                Map.of(
                                        Setting.SPECULATE_AFTER,
                                        BigDecimal.valueOf(2),
                                        Setting.SMALL_JOB,
                                        BigDecimal.TEN),
                                List.of(),
                                null)),
                        Objective.MISSES))
                .toList();
        Disturbances rough = new Disturbances(0.3, 0.2, 0.1, 4, 0.05, Limits.NONE, 0, 0.5);
        Map<List<Integer>, List<String>> byPlans = Schedulers.all().stream()
                .collect(Collectors.groupingBy(
                        scheduler -> problems.stream()
                                .map(problem -> scheduler
                                        .under(rough)
                                        .solve(problem, Settings.ofEffort(0))
                                        .solution()
                                        .orElseThrow()
                                        .attempts()
                                        .toList()
                                        .hashCode())
                                .toList(),
                        Collectors.mapping(Scheduler::name, Collectors.toList())));
        assertThat(byPlans.values()).allSatisfy(names -> assertThat(names).hasSize(1));
    }

    @Test
    void theDocsAreTheCatalogue() throws IOException {
        String tables = Run.of("list", "schedulers").out();
        assertThat(Files.readString(Path.of("../docs/schedulers.md"))).endsWith(tables);
        assertThat(tables)
                .contains(Stream.concat(
                                Schedulers.all().stream().map(Scheduler::name),
                                Rewrite.ALL.stream().map(Rewrite::name))
                        .map(name -> "\n| " + name + " |")
                        .toList());
        assertThat(Run.of("list", "solvers", "learning").out())
                .contains("mrrl", "classifier")
                .doesNotContain("fifo");
    }
}
