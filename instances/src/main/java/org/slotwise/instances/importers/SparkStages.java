package org.slotwise.instances.importers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Stage;

/**
 * An application's stages as one graph. A stage follows the stages that made its data, and the first stages of a Spark
 * job follow the jobs that had ended when the driver submitted it. Its delay is the time from their end to its first
 * task, less any time in which it only waited for a free slot.
 */
final class SparkStages {
    /** A run that finished tasks. */
    private record Ran(String name, SparkLog.Run run, long submitted, long first, long last) {}

    private final SparkLog log;
    private final long memory;
    private final LongUnaryOperator timeFull;
    private final List<Ran> ran;
    private final Map<Long, List<Ran>> byStage = new HashMap<>();
    private final Map<Long, List<Ran>> byData = new HashMap<>();
    private final Map<SparkLog.Action, List<Ran>> byAction = new LinkedHashMap<>();

    /** The jobs that have ended and that no later job is known to follow. */
    private final List<SparkLog.Action> frontier = new ArrayList<>();

    private final Map<SparkLog.Action, List<Ran>> awaited = new HashMap<>();
    private final Set<String> followed = new HashSet<>();

    SparkStages(SparkLog log, List<SparkContainers.Container> executors) {
        this.log = log;
        SortedMap<Long, Long> changes = new TreeMap<>();
        long least = Limits.NONE;
        for (SparkContainers.Container executor : executors) {
            long count = Math.max(1, executor.millicores() / log.taskMillicores());
            changes.merge(executor.from(), count, Long::sum);
            changes.merge(Math.max(executor.to(), executor.from() + 1), -count, Long::sum);
            least = Math.min(least, executor.memory() / count);
        }
        memory = least;
        long slots = 0;
        long peak = 0;
        for (long change : changes.values()) {
            slots += change;
            peak = Math.max(peak, slots);
        }
        timeFull = log.running.timeWith(peak);
        ran = log.runs.values().stream()
                .filter(run -> !run.tasks.isEmpty())
                .map(run -> {
                    long first = run.tasks.stream()
                            .mapToLong(Recorded.Task::start)
                            .min()
                            .orElseThrow();
                    return new Ran(
                            "stage-" + run.stage + (run.attempt == 0 ? "" : "." + run.attempt),
                            run,
                            run.submitted > 0 ? Math.min(run.submitted, first) : first,
                            first,
                            run.tasks.stream()
                                    .mapToLong(Recorded.Task::end)
                                    .max()
                                    .orElseThrow());
                })
                .sorted(Comparator.comparingLong(Ran::submitted))
                .toList();
        ran.forEach(one -> byAction.computeIfAbsent(one.run().action, key -> new ArrayList<>())
                .add(one));
        orderActions();
    }

    private long submitted(SparkLog.Action action) {
        return action.submitted > 0 ? action.submitted : runsOf(action).get(0).submitted();
    }

    private long ended(SparkLog.Action action) {
        return action.ended > 0
                ? action.ended
                : runsOf(action).stream().mapToLong(Ran::last).max().orElseThrow();
    }

    private List<Ran> runsOf(SparkLog.Action action) {
        return byAction.getOrDefault(action, List.of());
    }

    private void orderActions() {
        PriorityQueue<SparkLog.Action> open = new PriorityQueue<>(Comparator.comparingLong(this::ended));
        for (SparkLog.Action action : byAction.keySet().stream()
                .sorted(Comparator.comparingLong(this::submitted))
                .toList()) {
            while (!open.isEmpty() && ended(open.element()) <= submitted(action)) {
                SparkLog.Action done = open.remove();
                frontier.removeIf(earlier -> ended(earlier) <= submitted(done));
                frontier.add(done);
            }
            awaited.put(
                    action,
                    frontier.stream()
                            .map(done -> Collections.max(runsOf(done), Comparator.comparingLong(Ran::last)))
                            .toList());
            open.add(action);
        }
    }

    List<Recorded.Step> steps() {
        List<Recorded.Step> steps = new ArrayList<>();
        Set<String> placed = new HashSet<>();
        for (Ran one : ran) {
            List<Ran> producers = producers(one);
            boolean opens =
                    producers.stream().noneMatch(parent -> parent.run().action.equals(one.run().action));
            List<Ran> parents = Stream.concat(
                            producers.stream(),
                            opens
                                    ? awaited.getOrDefault(one.run().action, List.of()).stream()
                                            .filter(other -> placed.contains(other.name()))
                                    : Stream.empty())
                    .toList();
            long ready = parents.stream().mapToLong(Ran::last).max().orElse(log.start());
            long queued = timeFull.applyAsLong(one.first())
                    - timeFull.applyAsLong(Math.min(one.first(), Math.max(ready, one.submitted())));
            followed.addAll(names(parents));
            steps.add(new Recorded.Step(
                    Stage.builder()
                            .name(one.name())
                            .after(names(parents))
                            .reads(names(producers))
                            .delay(Math.max(0, one.first() - ready - queued))
                            .millicores(log.taskMillicores())
                            .memory(memory),
                    one.run().tasks.stream()
                            .sorted(Comparator.comparingLong(Recorded.Task::start))
                            .toList()));
            placed.add(one.name());
            byStage.computeIfAbsent(one.run().stage, key -> new ArrayList<>()).add(one);
            SparkLog.Declared declared = log.declared.get(one.run().stage);
            if (declared != null && one.run().writesShuffle) {
                byData.put(declared.data(), byStage.get(one.run().stage));
            }
        }
        long last = ran.stream().mapToLong(Ran::last).max().orElseThrow();
        steps.add(new Recorded.Step(
                Stage.builder()
                        .name("end")
                        .after(names(ran.stream()
                                .filter(one -> !followed.contains(one.name()))
                                .toList()))
                        .reads(List.of())
                        .delay(log.end() - last)
                        .millicores(0),
                List.of(new Recorded.Task(log.end(), log.end(), 0))));
        return steps;
    }

    private static List<String> names(List<Ran> runs) {
        return runs.stream().map(Ran::name).distinct().toList();
    }

    /** A skipped parent stands for the stage that last wrote the same RDD's shuffle. A stage's retry follows its earlier attempt. */
    private List<Ran> producers(Ran one) {
        SparkLog.Declared declared = log.declared.get(one.run().stage);
        List<Long> parents = declared == null ? null : declared.parents();
        if (parents == null) {
            return runsOf(one.run().action).stream()
                    .takeWhile(other -> !other.name().equals(one.name()))
                    .filter(other -> other.last() <= one.submitted())
                    .toList();
        }
        Stream<Ran> made = parents.stream()
                .flatMap(parent -> Optional.ofNullable(byStage.get(parent))
                        .or(() -> Optional.ofNullable(log.declared.get(parent))
                                .map(skipped -> byData.get(skipped.data())))
                        .orElse(List.of())
                        .stream());
        return Stream.concat(made, byStage.getOrDefault(one.run().stage, List.of()).stream())
                .toList();
    }
}
