package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;

/**
 * List scheduling with insertion, after HEFT (Topcuoglu, Hariri and Wu, 2002). Of the tasks that are ready within the
 * lookahead, the one with the earliest latest start goes to the {@link Placer}. With equal due dates that is the
 * order of upward ranks. O(n log n) for n tasks on a given cluster.
 */
public final class ListScheduler {
    private static final int TRIALS_PER_STEP = 16;

    private final SearchSpace space;
    private final Workload workload;
    private final Board board;
    private final Placer placer;
    private final int[] waiting;
    private final int[] next;
    private final long[] ready;
    private final double[] bulkiness;
    private final double[] due;
    private final double[] urgency;
    private final IntHeapPriorityQueue pending;
    private final IntHeapPriorityQueue eligible;

    public ListScheduler(SearchSpace space) {
        this.space = space;
        workload = space.instance().workload();
        board = new Board(space);
        placer = new Placer(space, board);
        waiting = new int[workload.stageCount()];
        next = new int[waiting.length];
        ready = new long[waiting.length];
        bulkiness =
                IntStream.range(0, waiting.length).mapToDouble(this::idleShare).toArray();
        due = new double[waiting.length];
        urgency = new double[waiting.length];
        pending = new IntHeapPriorityQueue(this::byReadyTime);
        eligible = new IntHeapPriorityQueue(this::byUrgency);
    }

    /** The part of the cluster's cores that would stand idle if it ran only this stage. */
    private double idleShare(int stage) {
        Fleet fleet = space.instance().fleet();
        double idle = 0;
        for (int group : space.instance().eligibility().groups(stage)) {
            double cores = (double) workload.spec(stage).millicores()
                    / Math.max(1, fleet.group(group).usableMillicores());
            idle += cores == 0
                    ? 0
                    : fleet.groupSize(group) * space.worth(group) * (1 - cores / space.share(stage, group));
        }
        return idle;
    }

    private int byReadyTime(int a, int b) {
        return ready[a] != ready[b] ? Long.compare(ready[a], ready[b]) : a - b;
    }

    private int byUrgency(int a, int b) {
        return urgency[a] != urgency[b] ? Double.compare(urgency[a], urgency[b]) : a - b;
    }

    Board board() {
        return board;
    }

    /** The recipe's schedule, however long it takes. Empty only if a task fits nowhere once its suppliers are placed. */
    public Optional<Schedule> build(Recipe recipe) {
        return buildAll(recipe, steps -> true) ? Optional.of(board.snapshot(board.score())) : Optional.empty();
    }

    /** A valid plan's finishing attempts as they are, and its rejected jobs in the room that they leave. */
    public Optional<Schedule> complete(Plan plan) {
        int[] rejected = IntStream.range(0, workload.jobs().count())
                .filter(plan::isRejected)
                .toArray();
        if (rejected.length == 0) {
            return Optional.of(Schedule.of(plan, space.scorer(), space.packing().isExact()));
        }
        if (!space.packing().isExact()) {
            return Optional.empty();
        }
        board.clear();
        Arrays.stream(Buckets.sorted(plan.size(), attempt -> (double) plan.start(attempt)))
                .filter(attempt -> !plan.isKilled(attempt))
                .forEach(attempt -> board.put(
                        plan.task(attempt),
                        space.instance().fleet().place(plan.node(attempt), plan.tier(attempt)),
                        plan.start(attempt),
                        plan.end(attempt)));
        return schedule(rejected, new Recipes(space).standard(), steps -> true)
                ? Optional.of(board.snapshot(board.score()))
                : Optional.empty();
    }

    /** Fills the board anew, unless the budget, which is told of the steps, says stop. */
    boolean buildAll(Recipe recipe, LongPredicate budget) {
        board.clear();
        return schedule(IntStream.range(0, workload.jobs().count()).toArray(), recipe, budget);
    }

    /** Places jobs that are off the board. They are given in rising order, and include all jobs that follow them. */
    boolean schedule(int[] jobs, Recipe recipe, LongPredicate budget) {
        placer.begin(recipe, prepare(jobs, recipe));
        Fleet fleet = space.instance().fleet();
        double lookahead = recipe.lookahead() * space.typicalDuration();
        // The time by which a perfectly shared cluster would have done the work placed so far.
        double clock = 0;
        while (!pending.isEmpty() || !eligible.isEmpty()) {
            if (eligible.isEmpty()) {
                clock = Math.max(clock, (double) ready[pending.firstInt()]);
            }
            while (!pending.isEmpty() && (double) ready[pending.firstInt()] <= clock + lookahead) {
                eligible.enqueue(pending.dequeueInt());
            }
            int stage = eligible.firstInt();
            int task = space.longestFirst(next[stage]);
            boolean placed = placer.place(task, ready[stage], next[stage] == workload.firstTask(stage));
            if (!placed || !budget.test(1 + placer.takeTrials() / TRIALS_PER_STEP)) {
                return false;
            }
            int group = fleet.groupOf(fleet.nodeOf(board.place[task]));
            clock += (board.end[task] - board.start[task]) * space.share(stage, group) * space.worth(group);
            advance(stage, recipe);
        }
        return true;
    }

    /** Passes due dates back along the edges, queues the stages that wait for none, and counts the tasks. */
    private int prepare(int[] jobs, Recipe recipe) {
        pending.clear();
        eligible.clear();
        int tasks = 0;
        for (int i = jobs.length - 1; i >= 0; i--) {
            for (int stage = workload.firstStage(jobs[i] + 1) - 1; stage >= workload.firstStage(jobs[i]); stage--) {
                waiting[stage] = 0;
                next[stage] = workload.firstTask(stage);
                tasks += workload.spec(stage).tasks();
                due[stage] = recipe.due().applyAsDouble(jobs[i]) - recipe.bulk() * bulkiness[stage];
                for (int child : workload.children(stage)) {
                    due[stage] = Math.min(
                            due[stage],
                            due[child]
                                    - space.paths().span(child)
                                    - workload.spec(child).delay());
                    waiting[child]++;
                }
            }
        }
        for (int job : jobs) {
            for (int stage = workload.firstStage(job); stage < workload.firstStage(job + 1); stage++) {
                if (waiting[stage] == 0) {
                    queue(stage, recipe);
                }
            }
        }
        return tasks;
    }

    private void queue(int stage, Recipe recipe) {
        long earliest = workload.ready(stage, board.stageEnd);
        // A job with a deadline is held back for no more than half of its slack.
        long slack = space.latestEnd(stage)
                - space.paths().span(stage)
                - space.paths().head(stage);
        ready[stage] = Math.max(earliest, Math.min(recipe.hold(), space.paths().head(stage) + slack / 2));
        rank(stage);
        pending.enqueue(stage);
    }

    private void rank(int stage) {
        urgency[stage] = due[stage] - space.paths().shortest(space.longestFirst(next[stage]));
    }

    private void advance(int stage, Recipe recipe) {
        if (++next[stage] < workload.firstTask(stage + 1)) {
            rank(stage);
            eligible.changed();
            return;
        }
        eligible.dequeueInt();
        for (int child : workload.children(stage)) {
            if (--waiting[child] == 0) {
                queue(child, recipe);
            }
        }
    }
}
