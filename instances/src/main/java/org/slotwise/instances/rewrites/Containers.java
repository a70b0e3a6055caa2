package org.slotwise.instances.rewrites;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/** Changes how work is cut into tasks. */
final class Containers {
    private Containers() {}

    static Scenario reused(Scenario scenario, double size) {
        Instance instance = new Instance(scenario);
        return Rewrite.withStages(instance, stage -> List.of(merged(instance, stage, (int) size)));
    }

    /** Only tasks whose first replica is in one place share a container, which has the replicas that all of them have. */
    private static Stage merged(Instance instance, int number, int size) {
        Stage stage = instance.workload().spec(number);
        if (stage.fixed().most() == 0) {
            return stage;
        }
        List<List<Blocks.Replica>> replicas = stage.blocks() instanceof Blocks.Remote
                ? Collections.nCopies(stage.tasks(), List.of())
                : instance.listed(number, (task, places) -> {}).replicas();
        List<List<Integer>> containers = IntStream.range(0, stage.tasks())
                .boxed()
                .collect(Collectors.groupingBy(
                        task -> replicas.get(task).stream().findFirst(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(tasks -> IntStream.iterate(0, from -> from < tasks.size(), from ->
                                (int) Math.min(tasks.size(), (long) from + size))
                        .mapToObj(from -> tasks.subList(from, (int) Math.min(tasks.size(), (long) from + size))))
                .toList();
        BiFunction<PerTask, LongBinaryOperator, PerTask> fold = (amounts, join) -> PerTask.of(containers.stream()
                .mapToLong(tasks -> tasks.stream().mapToLong(amounts::get).reduce(0, join))
                .toArray());
        return stage.toBuilder()
                .tasks(containers.size())
                .fixed(fold.apply(stage.fixed(), Math::max))
                .work(fold.apply(stage.work(), Exact::add))
                .input(fold.apply(stage.input(), Exact::add))
                .shuffle(fold.apply(stage.shuffle(), Exact::add))
                .output(fold.apply(stage.output(), Exact::add))
                .blocks(
                        stage.blocks() instanceof Blocks.Remote
                                ? stage.blocks()
                                : new Blocks.Listed(containers.stream()
                                        .map(tasks -> replicas.get(tasks.get(0)).stream()
                                                .filter(replica -> tasks.stream()
                                                        .allMatch(task -> replicas.get(task)
                                                                .contains(replica)))
                                                .toList())
                                        .toList()))
                .build();
    }

    /** The fetching phase takes the stage's place after its parents, and the rest follows under the stage's own name. */
    static Scenario phased(Scenario scenario, double share) {
        return scenario.withJobs(scenario.jobs().stream()
                .map(job -> job.toBuilder()
                        .stages(job.stages().stream()
                                .flatMap(stage -> {
                                    if (stage.shuffle().most() == 0) {
                                        return Stream.of(stage);
                                    }
                                    String name = stage.name() + " (fetch)";
                                    Stage fetch = stage.toBuilder()
                                            .name(name)
                                            .millicores((long) Math.ceil(share * stage.millicores()))
                                            .work(PerTask.ZERO)
                                            .input(PerTask.ZERO)
                                            .output(PerTask.ZERO)
                                            .blocks(new Blocks.Remote())
                                            .build();
                                    return Stream.of(
                                            fetch,
                                            stage.toBuilder()
                                                    .after(List.of(name))
                                                    .reads(List.of(name))
                                                    .delay(0)
                                                    .fixed(PerTask.ZERO)
                                                    .shuffle(PerTask.ZERO)
                                                    .build());
                                })
                                .toList())
                        .build())
                .toList());
    }
}
