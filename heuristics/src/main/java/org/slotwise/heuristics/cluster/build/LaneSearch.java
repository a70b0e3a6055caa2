package org.slotwise.heuristics.cluster.build;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.bound.TimeGrain;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Meter;

/**
 * Looks for a small schedule that ends by a target. When the target leaves next to no capacity unused, that is number
 * partitioning, at which annealing is poor. Each node is split into lanes that hold any one task. Subset sums fill the
 * lanes one by one with random tasks that fit as tightly as they must; then a depth-first search orders them.
 *
 * <p>Lanes leave some schedules out, so a failure proves nothing.
 */
public final class LaneSearch {
    private static final int MOST_TASKS = 48;
    private static final int MOST_LANES = 16;
    private static final int MOST_GRAINS = 1 << 14;

    /** The steps of ordering that one partition gets. */
    private static final int MOST_TRIES = 400;

    private final SearchSpace space;
    private final Workload workload;
    private final long grain;
    private final int[] nodeOf;
    private final double[] price;
    /** By lane and task. */
    private final int[][] placeOn;

    private final long[][] time;
    private final double[] cheapest;
    private final long[] tasksBefore;
    private final long[] free;
    private final int[] place;
    private final long[] start;
    private final long[] end;
    private final long[] stageEnd;
    private final long[] latestEnd;
    private final int[] weakestFirst;
    private final long[] tasksOn;
    private final long[] load;
    private final int[] candidates = new int[MOST_TASKS];
    private final SubsetSums sums = new SubsetSums(MOST_TASKS, MOST_GRAINS);
    private int tries;
    private long target;

    private LaneSearch(SearchSpace space, long grain, int[] nodeOf) {
        this.space = space;
        this.grain = grain;
        this.nodeOf = nodeOf;
        Instance instance = space.instance();
        workload = instance.workload();
        int tasks = workload.taskCount();
        price = Arrays.stream(nodeOf)
                .mapToDouble(node -> space.worth(instance.fleet().groupOf(node)) / lanesOf(space, node))
                .toArray();
        placeOn = new int[nodeOf.length][tasks];
        time = new long[nodeOf.length][tasks];
        cheapest = new double[tasks];
        Arrays.fill(cheapest, Double.POSITIVE_INFINITY);
        for (int lane = 0; lane < nodeOf.length; lane++) {
            for (int task = 0; task < tasks; task++) {
                choosePlace(lane, task);
                cheapest[task] = Math.min(cheapest[task], price[lane] * time[lane][task]);
            }
        }
        tasksBefore = new long[workload.stageCount()];
        Arrays.setAll(
                tasksBefore,
                stage -> Arrays.stream(workload.parents(stage))
                        .mapToLong(
                                parent -> (1L << workload.firstTask(parent + 1)) - (1L << workload.firstTask(parent)))
                        .sum());
        weakestFirst = Buckets.sorted(nodeOf.length, lane -> price[lane]);
        tasksOn = new long[nodeOf.length];
        load = new long[nodeOf.length];
        free = new long[nodeOf.length];
        place = new int[tasks];
        start = new long[tasks];
        end = new long[tasks];
        stageEnd = new long[workload.stageCount()];
        latestEnd = new long[stageEnd.length];
    }

    /** The search, if the instance is small, its times are coarse and no duration depends on another task's node. */
    public static Optional<LaneSearch> of(SearchSpace space, Schedule known) {
        Instance instance = space.instance();
        boolean fetches = IntStream.range(0, instance.workload().stageCount())
                .anyMatch(stage -> instance.durations().suppliers(stage) > 0);
        if (space.objective() != Objective.MAKESPAN
                || space.taskCount() > MOST_TASKS
                || fetches
                || !space.packing().isExact()) {
            return Optional.empty();
        }
        long grain = TimeGrain.of(instance);
        int[] lanes = IntStream.range(0, instance.fleet().nodeCount())
                .flatMap(node -> IntStream.range(0, lanesOf(space, node)).map(lane -> node))
                .limit(MOST_LANES + 1)
                .toArray();
        return lanes.length == 0 || lanes.length > MOST_LANES || known.makespan() / grain >= MOST_GRAINS
                ? Optional.empty()
                : Optional.of(new LaneSearch(space, grain, lanes));
    }

    /** How many of the largest task the node holds. */
    private static int lanesOf(SearchSpace space, int node) {
        Resources resources = space.instance().resources();
        long lanes = space.taskCount();
        for (int resource : space.packing().scarce(node)) {
            long largest = IntStream.range(0, space.taskCount())
                    .mapToLong(task -> resources.mostDemand(task, resource))
                    .max()
                    .orElse(0);
            lanes = largest == 0 ? lanes : Math.min(lanes, Math.max(1, resources.capacity(node, resource) / largest));
        }
        return (int) lanes;
    }

    private void choosePlace(int lane, int task) {
        Instance instance = space.instance();
        time[lane][task] = Limits.SUM;
        for (int at = instance.fleet().firstPlace(nodeOf[lane]);
                at < instance.fleet().firstPlace(nodeOf[lane] + 1);
                at++) {
            if (instance.canRun(task, at) && instance.durations().withoutFetch(task, at) < time[lane][task]) {
                placeOn[lane][task] = at;
                time[lane][task] = instance.durations().withoutFetch(task, at);
            }
        }
    }

    /** Aims at targets from the bound to just below the best makespan, and offers each schedule that it finds. */
    public void run(long bound, long makespan, Meter meter, SplittableRandom random, Consumer<Schedule> found) {
        long best = makespan;
        double power = Arrays.stream(price).sum() * (1 + 1e-9);
        double work = Arrays.stream(cheapest).sum();
        while (best - grain >= bound && meter.spend(3)) {
            target = random.nextBoolean()
                    ? best - grain
                    : bound + grain * Draws.small(random, (int) ((best - bound) / grain));
            Arrays.setAll(latestEnd, stage -> Math.min(target - space.paths().tail(stage), space.latestEnd(stage)));
            Arrays.fill(free, 0);
            Arrays.fill(stageEnd, 0);
            tries = MOST_TRIES;
            if (partition(power * target - work, random) && order((1L << place.length) - 1)) {
                Schedule schedule =
                        new Schedule(place, start, end, space.scorer().score(place, start, end));
                best = schedule.makespan();
                found.accept(schedule);
            }
        }
    }

    /** Deals all tasks to the lanes, the weakest first, wasting no more capacity than is spare. */
    private boolean partition(double spare, SplittableRandom random) {
        long left = (1L << place.length) - 1;
        double unused = spare;
        for (int i = 0; i < weakestFirst.length && unused >= 0; i++) {
            int lane = weakestFirst[i];
            fill(lane, left, 1.0 / (weakestFirst.length - i), random);
            left &= ~tasksOn[lane];
            unused -= price[lane] * target;
            for (long rest = tasksOn[lane]; rest != 0; rest &= rest - 1) {
                unused += cheapest[Long.numberOfTrailingZeros(rest)];
            }
        }
        return left == 0;
    }

    /** Gives the lane a random one of the fullest subsets; a task that it could do without joins at the given chance. */
    private void fill(int lane, long left, double chance, SplittableRandom random) {
        int count = 0;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int task = Long.numberOfTrailingZeros(rest);
            int stage = workload.stageOf(task);
            if (space.paths().head(stage) + time[lane][task] <= latestEnd[stage]) {
                int slot = Draws.below(random, ++count);
                candidates[count - 1] = candidates[slot];
                candidates[slot] = task;
            }
        }
        sums.reset((int) (target / grain));
        for (int i = 0; i < count; i++) {
            sums.add((int) (time[lane][candidates[i]] / grain));
        }
        int sum = sums.greatest();
        load[lane] = sum * grain;
        tasksOn[lane] = 0;
        for (int i = count - 1; i >= 0; i--) {
            int rest = sum - (int) (time[lane][candidates[i]] / grain);
            if (sums.reaches(i, rest) && (rest == sum || !sums.reaches(i, sum) || Draws.chance(random, chance))) {
                tasksOn[lane] |= 1L << candidates[i];
                sum = rest;
            }
        }
    }

    /** The lane that frees first starts one of its tasks whose parents have their times. */
    private boolean order(long left) {
        int lane = -1;
        for (int other = 0; other < free.length; other++) {
            lane = (tasksOn[other] & left) != 0 && (lane < 0 || free[other] < free[lane]) ? other : lane;
        }
        if (lane < 0 || --tries < 0) {
            return lane < 0;
        }
        long now = free[lane];
        for (long rest = tasksOn[lane] & left; rest != 0; rest &= rest - 1) {
            int task = Long.numberOfTrailingZeros(rest);
            int stage = workload.stageOf(task);
            start[task] = Math.max(now, workload.ready(stage, stageEnd));
            end[task] = start[task] + time[lane][task];
            if ((left & tasksBefore[stage]) == 0
                    && end[task] <= latestEnd[stage]
                    && start[task] + load[lane] <= target) {
                long before = stageEnd[stage];
                place[task] = placeOn[lane][task];
                stageEnd[stage] = Math.max(before, end[task]);
                free[lane] = end[task];
                load[lane] -= time[lane][task];
                if (order(left & ~(1L << task))) {
                    return true;
                }
                load[lane] += time[lane][task];
                free[lane] = now;
                stageEnd[stage] = before;
            }
        }
        return false;
    }
}
