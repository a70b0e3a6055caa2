package org.slotwise.instances.rewrites;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/**
 * A change to a scenario, with at most one number to tune it.
 *
 * @param price what it charges for its gain
 * @param parameter what the number means; empty if it takes none
 */
public record Rewrite(
        String name,
        String description,
        String price,
        String parameter,
        double usual,
        BiFunction<Scenario, Double, Scenario> change) {
    public static final List<Rewrite> ALL = List.of(
            new Rewrite(
                    "cache",
                    "Blocks that are read more than once get another replica, on the fastest tier",
                    "the replicas' space on that tier",
                    "the share of the tier's free space that it may fill",
                    0.5,
                    Tiering::cache),
            new Rewrite(
                    "hats",
                    "Each block has a replica on each kind of tier",
                    "the replicas' space on the faster tiers",
                    "the share of free space that it may fill",
                    0.5,
                    Tiering::hats),
            new Rewrite(
                    "triple-h",
                    "One replica of each block moves to RAM, then SSD, the hottest data first",
                    "the replicas' space on the faster tiers",
                    "the share of free space that it may fill",
                    0.5,
                    Tiering::tripleH),
            new Rewrite(
                    "container-reuse",
                    "Tasks share a container, and pay its start-up once",
                    "fewer and longer tasks, local only where all their blocks are",
                    "the tasks in a container",
                    4,
                    Containers::reused),
            new Rewrite(
                    "prism",
                    "A reduce's shuffle becomes a phase of its own, on few cores",
                    "a barrier between the phases",
                    "the share of the task's cores that fetching holds",
                    0.1,
                    Containers::phased),
            new Rewrite(
                    "compress",
                    "Shuffles are compressed",
                    "work to compress at 200 MB/s, and to expand at 500 MB/s",
                    "the share of the bytes that remains",
                    0.4,
                    Shuffles::compressed),
            new Rewrite(
                    "tlsp",
                    "Reduce input is repartitioned evenly",
                    "a delay while the moved bytes cross the network",
                    "",
                    0,
                    (scenario, none) -> Shuffles.repartitioned(scenario, false)),
            new Rewrite(
                    "pred",
                    "Reduce input is repartitioned by the speed of the cores that will take it",
                    "a delay while the moved bytes cross the network",
                    "",
                    0,
                    (scenario, none) -> Shuffles.repartitioned(scenario, true)));

    /** Of the form {@code name} or {@code name:number}. */
    public static UnaryOperator<Scenario> named(String typed) {
        String[] parts = typed.strip().toLowerCase(Locale.ROOT).split(":", 2);
        Rewrite rewrite =
                ALL.get(new Names("rewrite", ALL.stream().map(Rewrite::name).toList()).require(parts[0]));
        double value =
                parts.length == 1 ? rewrite.usual : InputException.within(rewrite.name, () -> rewrite.parse(parts[1]));
        return scenario ->
                InputException.within("rewrite " + rewrite.name, () -> rewrite.change.apply(scenario, value));
    }

    /** One after another. */
    public static Scenario apply(List<String> names, Scenario scenario) {
        Scenario changed = scenario;
        for (String name : names) {
            changed = named(name).apply(changed);
        }
        return changed;
    }

    private double parse(String text) {
        if (parameter.isEmpty()) {
            throw new InputException("it takes no number");
        }
        double value = usual > 1 ? Units.count(text) : Units.fraction(text).doubleValue();
        if (value <= 0 || (usual <= 1 && value > 1)) {
            throw new InputException(
                    parameter + " is " + text + "; give more than 0" + (usual > 1 ? "" : ", and at most 1"));
        }
        return value;
    }

    /** Changes each job's stages, which it sees by their numbers in the instance. The copies of a periodic job change as their first does. */
    static Scenario withStages(Instance instance, IntFunction<List<Stage>> change) {
        Workload workload = instance.workload();
        Map<String, Job> jobs = new HashMap<>();
        for (int job : firstCopies(instance)) {
            Job spec = instance.jobs().spec(job);
            Map<String, List<Stage>> changed = new HashMap<>();
            IntStream.range(workload.firstStage(job), workload.firstStage(job + 1))
                    .forEach(stage -> changed.put(workload.spec(stage).name(), change.apply(stage)));
            jobs.put(
                    spec.name(),
                    spec.toBuilder()
                            .stages(spec.stages().stream()
                                    .flatMap(stage -> requireNonNull(changed.get(stage.name())).stream())
                                    .toList())
                            .build());
        }
        return instance.scenario()
                .withJobs(instance.scenario().jobs().stream()
                        .map(job -> requireNonNull(jobs.get(job.name())))
                        .toList());
    }

    static int[] firstCopies(Instance instance) {
        Set<String> seen = new HashSet<>();
        return IntStream.range(0, instance.jobs().count())
                .filter(job -> seen.add(instance.jobs().spec(job).name()))
                .toArray();
    }
}
