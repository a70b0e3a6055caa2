package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.solve.Meter;

/**
 * Ruin and recreate for sums over jobs: lifts a run of jobs that end near one another, and places them again in
 * another order around the rest. A step costs only what those jobs do, however long the whole schedule is.
 */
public final class JobReinsertion {
    private static final int MOST_JOBS = 200;

    private final SearchSpace space;
    private final Workload workload;
    private final ListScheduler scheduler;
    private final Board board;
    private final JobOrders orders;
    private final SplittableRandom random;
    private final double[] due;
    private final IntArrayList oldPlaces = new IntArrayList();
    private final LongArrayList oldTimes = new LongArrayList();
    /** Tastes that have lately paid off. */
    private final Recipe.Taste[] tastes = new Recipe.Taste[8];

    private int[] byEnd = IntArrays.EMPTY_ARRAY;

    private JobReinsertion(SearchSpace space, SplittableRandom random) {
        this.space = space;
        this.random = random;
        workload = space.instance().workload();
        scheduler = new ListScheduler(space);
        board = scheduler.board();
        orders = new JobOrders(space);
        due = new double[workload.jobs().count()];
        Arrays.setAll(tastes, i -> Recipe.Taste.random(random));
    }

    public static void improve(
            SearchSpace space, Schedule from, Meter meter, SplittableRandom random, Consumer<Schedule> found) {
        JobReinsertion search = new JobReinsertion(space, random);
        search.board.load(from);
        Score best = from.score();
        while (!meter.isOver()) {
            search.sweep(meter);
            Score score = search.board.score();
            if (score.beats(best)) {
                best = score;
                found.accept(search.board.snapshot(score));
            }
        }
    }

    /** Enough attempts that sorting and scoring the whole schedule cost little beside them. */
    private void sweep(Meter meter) {
        byEnd = Buckets.sorted(due.length, job -> (double) board.jobEnd(job));
        long until = meter.spent() + 2L * space.taskCount();
        do {
            attempt(pickJobs(), meter);
        } while (meter.spend(1) && meter.spent() < until);
    }

    /** In order of their ends, with all jobs that follow them. */
    private int[] pickJobs() {
        int count = 1 + Draws.small(random, Math.min(MOST_JOBS, byEnd.length));
        int first = Math.max(0, Math.min(byEnd.length - count, random.nextInt(byEnd.length + count / 2) - count / 2));
        IntArrayList jobs = new IntArrayList(byEnd, first, count);
        IntSet chosen = new IntOpenHashSet(jobs);
        for (int i = 0; i < jobs.size(); i++) {
            int job = jobs.getInt(i);
            for (int stage = workload.firstStage(job); stage < workload.firstStage(job + 1); stage++) {
                for (int child : workload.children(stage)) {
                    if (chosen.add(workload.jobOf(child))) {
                        jobs.add(workload.jobOf(child));
                    }
                }
            }
        }
        return jobs.toIntArray();
    }

    private void attempt(int[] jobs, Meter meter) {
        int tasks = Arrays.stream(jobs)
                .map(job -> workload.firstTaskOfJob(job + 1) - workload.firstTaskOfJob(job))
                .sum();
        // Every job counts alike in the sum, so each gets about the same share of the effort.
        if (!Draws.chance(random, 20.0 * jobs.length / tasks)) {
            return;
        }
        reorder(jobs);
        Arrays.sort(jobs);
        Score before = scoreOf(jobs);
        lift(jobs);
        double lookahead = Draws.chance(random, 0.7) ? Recipe.UNLIMITED_LOOKAHEAD : Draws.logUniform(random, 0.1, 10);
        int favourite = random.nextInt(tastes.length);
        Recipe.Taste taste =
                Draws.chance(random, 0.3) ? Recipe.Taste.random(random) : tastes[favourite].resalted(random);
        Recipe recipe = new Recipe(job -> due[job], lookahead, 0, taste, new Recipe.Any(), 0);
        if (!scheduler.schedule(jobs, recipe, meter::spend) || before.beats(scoreOf(jobs))) {
            putBack(jobs);
        } else if (jobs.length > 1 && scoreOf(jobs).beats(before)) {
            tastes[random.nextInt(tastes.length)] = taste;
        }
    }

    private void reorder(int[] jobs) {
        IntArrayList order = new IntArrayList(jobs);
        int rule = random.nextInt(8);
        if (rule == 0) {
            order.sort((a, b) -> Double.compare(orders.density(a), orders.density(b)));
        } else if (rule == 1 && space.instance().jobs().hasDeadlines()) {
            order.sort((a, b) ->
                    Long.compare(workload.jobs().deadline(a), workload.jobs().deadline(b)));
        }
        for (int moves = random.nextInt(3); moves > 0; moves--) {
            int job = order.removeInt(random.nextInt(order.size()));
            order.add(random.nextInt(order.size() + 1), job);
        }
        for (int position = 0; position < order.size(); position++) {
            due[order.getInt(position)] = orders.dueAt(position);
        }
    }

    private Score scoreOf(int[] jobs) {
        double lateness = 0;
        double units = 0;
        for (int job : jobs) {
            lateness += (double) space.scorer().lateness(job, board.jobEnd(job));
            units += space.scorer().jobUnits(job, board.jobEnd(job));
        }
        return new Score(lateness, units);
    }

    private void lift(int[] jobs) {
        oldPlaces.clear();
        oldTimes.clear();
        for (int job : jobs) {
            for (int task = workload.firstTaskOfJob(job); task < workload.firstTaskOfJob(job + 1); task++) {
                oldPlaces.add(board.place[task]);
                oldTimes.add(board.start[task]);
                oldTimes.add(board.end[task]);
            }
            board.lift(job);
        }
    }

    private void putBack(int[] jobs) {
        Arrays.stream(jobs).forEach(board::lift);
        int saved = 0;
        for (int job : jobs) {
            for (int task = workload.firstTaskOfJob(job); task < workload.firstTaskOfJob(job + 1); task++, saved++) {
                board.put(task, oldPlaces.getInt(saved), oldTimes.getLong(2 * saved), oldTimes.getLong(2 * saved + 1));
            }
        }
    }
}
