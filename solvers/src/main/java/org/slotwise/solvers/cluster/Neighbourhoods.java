package org.slotwise.solvers.cluster;

import com.google.ortools.sat.CpSolverStatus;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Destinations;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.cluster.bound.TimeGrain;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Meter;
import org.slotwise.solvers.ortools.CpSat;

/**
 * Large neighbourhood search: frees the tasks that run on a few nodes around one moment, and has CP-SAT place them
 * again with all else frozen. The neighbourhood grows while it is solved in time, and shrinks when it is not. Nothing
 * that is proved of a neighbourhood is reported as a bound.
 */
final class Neighbourhoods {
    private static final int FEWEST_TASKS = 6;
    private static final int MOST_TASKS = 120;
    private static final long STEPS_EACH = 150_000;

    private final Turn<SearchSpace, Schedule> turn;
    private final SearchSpace space;
    private final Fleet fleet;
    private final SplittableRandom random;
    private final long grain;
    private Schedule current;
    private double size = 16;

    private Neighbourhoods(Turn<SearchSpace, Schedule> turn, Schedule from) {
        this.turn = turn;
        space = turn.space();
        fleet = space.instance().fleet();
        random = turn.random();
        grain = TimeGrain.of(space.instance());
        current = from;
    }

    static void search(Turn<SearchSpace, Schedule> turn) {
        turn.best().ifPresent(from -> {
            Neighbourhoods search = new Neighbourhoods(turn, from);
            while (turn.meter().spend(1 + turn.space().taskCount() / 8)
                    && !turn.meter().isOver()) {
                search.solve(search.around(search.pickTask()));
            }
        });
    }

    /** A task that the score depends on. */
    private int pickTask() {
        Workload workload = space.instance().workload();
        long[] stageEnds = current.stageEnds(workload);
        long makespan = current.makespan();
        int[] tasks = IntStream.range(0, space.taskCount())
                .filter(task -> {
                    int job = workload.jobOf(workload.stageOf(task));
                    long end = current.end(task);
                    if (current.score().isLate()) {
                        return space.scorer().lateness(job, end) > 0;
                    }
                    return switch (space.objective()) {
                        case MAKESPAN -> end == makespan;
                        case RESPONSE, TARDINESS, MISSES ->
                            end == stageEnds[workload.stageOf(task)]
                                    && space.scorer().jobUnits(job, end) > 0;
                        case COST, ENERGY -> true;
                    };
                })
                .toArray();
        return tasks.length == 0 ? random.nextInt(space.taskCount()) : Draws.oneOf(random, tasks);
    }

    private Scope around(int centre) {
        BitSet nodes = new BitSet();
        nodes.set(fleet.nodeOf(current.place(centre)));
        for (int more = 1 + random.nextInt(3); more > 0; more--) {
            nodes.set(Destinations.pick(space.instance(), centre, task -> fleet.nodeOf(current.place(task)), random));
        }
        int[] near = IntStream.range(0, space.taskCount())
                .filter(task -> nodes.get(fleet.nodeOf(current.place(task))))
                .toArray();
        long moment = current.end(centre);
        IntToLongFunction distance = task -> task == centre ? -1 : Math.abs(current.end(task) - moment);
        IntArrays.stableSort(near, (a, b) -> Long.compare(distance.applyAsLong(a), distance.applyAsLong(b)));
        BitSet free = new BitSet();
        Arrays.stream(near).limit((long) size).forEach(free::set);
        long from = free.stream().mapToLong(current::start).min().orElseThrow();
        long to = free.stream().mapToLong(current::end).max().orElseThrow();
        boolean mayEndLater =
                space.objective() != Objective.MAKESPAN || current.score().isLate();
        long margin = (long) space.typicalDuration();
        return new Scope(free, nodes, Math.max(0, from - margin), to + (mayEndLater ? margin : 0), current);
    }

    private void solve(Scope scope) {
        Meter meter = turn.meter().slice(1, STEPS_EACH);
        TaskModel tasks = new TaskModel(space, scope, grain);
        if (!tasks.build(meter)) {
            return;
        }
        ObjectiveModel objective = new ObjectiveModel(tasks, new CapacityModel(tasks, resource -> true));
        boolean late = current.score().isLate();
        objective.requireDeadlines(job -> !late && space.objective().enforcesDeadlines());
        (late ? objective.lateness() : objective.objective()).minimise(tasks.model, BigInteger.ZERO, null);
        tasks.orderAlikeAndHint(current);
        CpSat.Ending ending = CpSat.solve(
                tasks.model, meter, 1, random.nextInt(), ExactModel::tune, value -> accept(tasks.read(value)));
        size = Math.max(
                FEWEST_TASKS, Math.min(MOST_TASKS, size * (ending.status() == CpSolverStatus.OPTIMAL ? 1.06 : 0.8)));
    }

    private void accept(Schedule schedule) {
        if (!current.score().beats(schedule.score())) {
            current = schedule;
            turn.offer(schedule);
        }
    }
}
