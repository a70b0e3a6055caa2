package org.slotwise.heuristics.cluster.state;

import java.util.Arrays;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;

/** A place, a start and an end for every task, that keep all rules. Immutable. */
public final class Schedule {
    private final int[] place;
    private final long[] start;
    private final long[] end;
    private final Score score;
    private final boolean fitsPacking;

    /** Copies the arrays of a schedule that fits the {@link NodePacking}. */
    public Schedule(int[] place, long[] start, long[] end, Score score) {
        this(place, start, end, score, true);
    }

    /** A schedule made with exact amounts might not fit a packing that rounds them. */
    public Schedule(int[] place, long[] start, long[] end, Score score, boolean fitsPacking) {
        this.fitsPacking = fitsPacking;
        this.place = place.clone();
        this.start = start.clone();
        this.end = end.clone();
        this.score = score;
    }

    /** The finishing attempts of a valid plan that rejects no job. */
    public static Schedule of(Plan plan, Scorer scorer, boolean fitsPacking) {
        int[] place = new int[plan.instance().workload().taskCount()];
        long[] start = new long[place.length];
        long[] end = new long[place.length];
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            if (!plan.isKilled(attempt)) {
                place[plan.task(attempt)] = plan.instance().fleet().place(plan.node(attempt), plan.tier(attempt));
                start[plan.task(attempt)] = plan.start(attempt);
                end[plan.task(attempt)] = plan.end(attempt);
            }
        }
        return new Schedule(place, start, end, scorer.score(place, start, end), fitsPacking);
    }

    public int place(int task) {
        return place[task];
    }

    public long start(int task) {
        return start[task];
    }

    public long end(int task) {
        return end[task];
    }

    public Score score() {
        return score;
    }

    public boolean fitsPacking() {
        return fitsPacking;
    }

    public long makespan() {
        return Arrays.stream(end).max().orElse(0);
    }

    public long[] stageEnds(Workload workload) {
        return Scorer.stageEnds(workload, end);
    }

    public Plan toPlan(Instance instance) {
        Plan.Builder plan = Plan.builder(instance);
        for (int task = 0; task < place.length; task++) {
            plan.add(task, place[task], start[task], end[task]);
        }
        return plan.build();
    }

    public int size() {
        return place.length;
    }

    /** The same schedule, under another objective. */
    public Schedule scoredBy(Scorer scorer) {
        return new Schedule(place, start, end, scorer.score(place, start, end), fitsPacking);
    }
}
