package org.slotwise.solvers.cluster;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.bound.TimeGrain;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Storage;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.solve.Meter;
import org.slotwise.solvers.ortools.OrTools;

/**
 * The variables of the free tasks, with their durations and their order. Times are in grains (see {@link TimeGrain}),
 * which loses nothing.
 */
final class TaskModel {
    final CpModel model = OrTools.newModel();
    final SearchSpace space;
    final Scope scope;
    final long grain;
    final List<Run> runs = new ArrayList<>();

    private final Instance instance;
    private final Workload workload;
    private final Fleet fleet;
    private final Map<Integer, IntVar> stageEnds = new HashMap<>();
    private final Map<Integer, Run> runOfTask = new HashMap<>();
    private final FetchModel fetches;
    private final long[] frozenEnds;

    /** A place that a task may take, and how long it takes there before any fetching. */
    record Choice(int place, int node, long time, BoolVar chosen) {}

    /** @param fetch null if the task fetches nothing */
    record Run(
            int task,
            IntVar start,
            IntVar size,
            IntVar end,
            @Nullable IntVar fetch,
            List<Choice> choices) {}

    TaskModel(SearchSpace space, Scope scope, long grain) {
        this.space = space;
        this.scope = scope;
        this.grain = grain;
        instance = space.instance();
        workload = instance.workload();
        fleet = instance.fleet();
        fetches = new FetchModel(this, runOfTask::get);
        frozenEnds = new long[workload.stageCount()];
        Schedule frozen = scope.frozen();
        for (int task = 0; frozen != null && task < workload.taskCount(); task++) {
            int stage = workload.stageOf(task);
            frozenEnds[stage] = Math.max(frozenEnds[stage], scope.isFrozen(task) ? frozen.end(task) : 0);
        }
    }

    /** Returns false if the meter ran out first. */
    boolean build(Meter meter) {
        for (int task = scope.tasks().nextSetBit(0);
                task >= 0;
                task = scope.tasks().nextSetBit(task + 1)) {
            Run run = addRun(task);
            runs.add(run);
            runOfTask.put(task, run);
            if (meter.isInterrupted()) {
                return false;
            }
        }
        keepFrozenFollowers();
        return true;
    }

    long latest() {
        return scope.to() / grain;
    }

    IntVar newTime() {
        return model.newIntVar(0, latest(), "");
    }

    private Run addRun(int task) {
        int stage = workload.stageOf(task);
        List<Choice> choices = choices(task);
        IntVar fetch = instance.durations().suppliers(stage) > 0 ? fetches.add(task, choices) : null;
        Run run = new Run(task, newTime(), newTime(), newTime(), fetch, choices);
        model.addExactlyOne(choices.stream().<Literal>map(Choice::chosen).toList());
        LinearExprBuilder size = LinearExpr.newBuilder();
        choices.forEach(choice -> size.addTerm(choice.chosen(), choice.time()));
        model.addEquality(run.size(), fetch == null ? size : size.add(fetch));
        model.addEquality(run.end(), LinearExpr.newBuilder().add(run.start()).add(run.size()));
        long earliest = Math.max(scope.from(), Math.max(space.paths().head(stage), workload.ready(stage, frozenEnds)));
        model.addGreaterOrEqual(run.start(), earliest / grain);
        for (int parent : workload.parents(stage)) {
            IntVar end = stageEnds.get(parent);
            if (end != null) {
                model.addGreaterOrEqual(
                        run.start(),
                        LinearExpr.affine(end, 1, workload.spec(stage).delay() / grain));
            }
        }
        model.addGreaterOrEqual(stageEnds.computeIfAbsent(stage, s -> newTime()), run.end());
        return run;
    }

    private List<Choice> choices(int task) {
        Schedule frozen = scope.frozen();
        // Moving a supplier would change how long its frozen readers take.
        IntStream nodes = frozen != null && hasFrozenReader(workload.stageOf(task))
                ? IntStream.of(fleet.nodeOf(frozen.place(task)))
                : scope.nodes().stream();
        return nodes.flatMap(node -> IntStream.range(fleet.firstPlace(node), fleet.firstPlace(node + 1)))
                .filter(place -> instance.canRun(task, place))
                .mapToObj(place -> new Choice(
                        place,
                        fleet.nodeOf(place),
                        instance.durations().withoutFetch(task, place) / grain,
                        model.newBoolVar("")))
                .toList();
    }

    private boolean hasFrozenReader(int stage) {
        return Arrays.stream(instance.durations().readers(stage))
                .anyMatch(reader ->
                        scope.tasks().nextClearBit(workload.firstTask(reader)) < workload.firstTask(reader + 1));
    }

    private void keepFrozenFollowers() {
        Schedule frozen = scope.frozen();
        if (frozen == null) {
            return;
        }
        new TreeMap<>(stageEnds).forEach((stage, end) -> {
            for (int child : workload.children(stage)) {
                IntStream.range(workload.firstTask(child), workload.firstTask(child + 1))
                        .filter(scope::isFrozen)
                        .mapToLong(frozen::start)
                        .min()
                        .ifPresent(start -> model.addLessOrEqual(
                                end, (start - workload.spec(child).delay()) / grain));
            }
        });
    }

    /** The jobs that have a free task, in rising order. */
    int[] jobs() {
        return runs.stream()
                .mapToInt(run -> workload.jobOf(workload.stageOf(run.task())))
                .distinct()
                .toArray();
    }

    /** The ends of the job's stages that have a free task. */
    List<IntVar> ends(int job) {
        return IntStream.range(workload.firstStage(job), workload.firstStage(job + 1))
                .mapToObj(stageEnds::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The last end of the job's frozen tasks, in grains. */
    long frozenEnd(int job) {
        return workload.jobEnd(job, frozenEnds) / grain;
    }

    /** Tasks that are alike start in the order of their numbers, and the hint is rearranged to do so. */
    void orderAlikeAndHint(@Nullable Schedule hint) {
        for (int from = 0, to = 1; from < runs.size(); from = to++) {
            for (;
                    to < runs.size()
                            && scope.frozen() == null
                            && areAlike(runs.get(from).task(), runs.get(to).task());
                    to++) {
                model.addLessOrEqual(runs.get(to - 1).start(), runs.get(to).start());
            }
            if (hint != null) {
                hint(runs.subList(from, to), hint);
            }
        }
    }

    private void hint(List<Run> alike, Schedule hint) {
        List<Integer> byStart = alike.stream()
                .map(Run::task)
                .sorted(Comparator.comparingLong(hint::start))
                .toList();
        for (int i = 0; i < alike.size(); i++) {
            int task = byStart.get(i);
            model.addHint(alike.get(i).start(), hint.start(task) / grain);
            alike.get(i)
                    .choices()
                    .forEach(choice -> model.addHint(choice.chosen(), choice.place() == hint.place(task)));
        }
    }

    private boolean areAlike(int a, int b) {
        Storage storage = instance.storage();
        return workload.stageOf(a) == workload.stageOf(b)
                && workload.work(a) == workload.work(b)
                && workload.fixed(a) == workload.fixed(b)
                && workload.shuffle(a) == workload.shuffle(b)
                && workload.output(a) == workload.output(b)
                && workload.input(a) == workload.input(b)
                && (workload.input(a) == 0 || storage.firstReplica(a) == storage.firstReplica(b + 1));
    }

    /** The schedule of a solution. Frozen tasks move back onto the grain, which breaks no rule. */
    Schedule read(ToLongFunction<LinearArgument> value) {
        int[] place = new int[workload.taskCount()];
        long[] start = new long[place.length];
        long[] end = new long[place.length];
        Schedule frozen = scope.frozen();
        for (int task = 0; frozen != null && task < place.length; task++) {
            place[task] = frozen.place(task);
            start[task] = frozen.start(task) / grain * grain;
            end[task] = frozen.end(task) / grain * grain;
        }
        for (Run run : runs) {
            place[run.task()] = run.choices().stream()
                    .filter(c -> value.applyAsLong(c.chosen()) == 1)
                    .findFirst()
                    .orElseThrow()
                    .place();
            start[run.task()] = value.applyAsLong(run.start()) * grain;
            end[run.task()] = value.applyAsLong(run.end()) * grain;
        }
        return new Schedule(
                place,
                start,
                end,
                space.scorer().score(place, start, end),
                space.packing().isExact());
    }
}
