package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Objective;

/** For sums over jobs: the objective, and a little for every task that ends later than it should. */
final class JobStrain implements Strain {
    private static final double FIRST_TASK_SHARE = 0.12;
    private static final double LAST_TASK_SHARE = 0.05;

    /** A miss counts like so many typical durations, half of it at once and the rest as the job gets later. */
    private static final double MISS = 4;

    private final SearchSpace space;
    private final Workload workload;
    private final Times times;
    private final double perWeight;
    private final double[] taskWeight;
    private double taskShare;

    JobStrain(SearchSpace space, Times times) {
        this.space = space;
        this.times = times;
        workload = space.instance().workload();
        perWeight = 1
                / Math.max(
                        1e-9,
                        IntStream.range(0, workload.jobs().count())
                                .mapToDouble(space.scorer()::weight)
                                .average()
                                .orElse(1));
        taskWeight = new double[workload.stageCount()];
        Arrays.setAll(
                taskWeight,
                stage -> perWeight
                        * space.scorer().weight(workload.jobOf(stage))
                        / workload.spec(stage).tasks());
    }

    @Override
    public void adapt(double progress) {
        taskShare = FIRST_TASK_SHARE * StrictMath.pow(LAST_TASK_SHARE / FIRST_TASK_SHARE, progress);
    }

    @Override
    public double ofTask(int task) {
        int stage = workload.stageOf(task);
        long late = space.objective() == Objective.RESPONSE
                ? times.end[task]
                : Math.max(0, times.end[task] - space.latestEnd(stage));
        return taskShare
                * taskWeight[stage]
                * (space.objective() == Objective.MISSES ? saturated(late) : (double) late);
    }

    @Override
    public double ofJob(int job, long end) {
        double units = perWeight * space.scorer().jobUnits(job, end);
        return space.objective() == Objective.MISSES
                ? units
                        * (MISS * space.typicalDuration()
                                + saturated(workload.jobs().lateness(job, end)))
                        / 2
                : units;
    }

    private double saturated(long lateness) {
        double scale = MISS * space.typicalDuration();
        return scale * lateness / (lateness + scale);
    }
}
