package org.slotwise.simulator.parts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.StageRun;

/** Divides the time that a job has among its stages, in proportion to what each takes on the whole cluster. */
public final class StageDeadlines implements Part {
    private final Map<JobRun, double[]> ends = new HashMap<>();
    private final Map<JobRun, int[]> tasksUpTo = new HashMap<>();

    public static StageDeadlines joining(Parts parts) {
        StageDeadlines deadlines = new StageDeadlines();
        parts.listener(deadlines);
        return deadlines;
    }

    /** When the stage should begin, if its job has so long from its arrival. */
    public double start(StageRun stage, long span) {
        return stage.job().arrival() + span * shares(stage.job())[stage.index()];
    }

    public double end(StageRun stage, long span) {
        return stage.job().arrival() + span * shares(stage.job())[stage.index() + 1];
    }

    /** Its part of its job's deadline; infinite without one. */
    public double due(StageRun stage) {
        JobRun job = stage.job();
        return job.deadline() == Limits.NONE ? Double.POSITIVE_INFINITY : end(stage, job.deadline() - job.arrival());
    }

    /** The tasks that have begun by then, if each stage begins its own evenly over its part of the time until the deadline. */
    public double begunBy(JobRun job, long time) {
        int[] upTo = tasksUpTo.computeIfAbsent(job, key -> {
            int[] sums = job.stages().stream().mapToInt(StageRun::tasks).toArray();
            Arrays.parallelPrefix(sums, Integer::sum);
            return sums;
        });
        double[] shares = shares(job);
        double share = Math.min(1, (time - job.arrival()) / Math.max(1.0, (double) (job.deadline() - job.arrival())));
        int found = Arrays.binarySearch(shares, share);
        int stage = Math.min(upTo.length - 1, found < 0 ? ~found - 1 : found);
        return upTo[stage]
                - job.stages().get(stage).tasks() * (shares[stage + 1] - share) / (shares[stage + 1] - shares[stage]);
    }

    private double[] shares(JobRun job) {
        return ends.computeIfAbsent(job, key -> {
            double[] sums = new double[job.stages().size() + 1];
            for (StageRun stage : job.stages()) {
                sums[stage.index() + 1] = sums[stage.index()]
                        + Math.max(1, JobBounds.of(stage.profile()).lower());
            }
            return Arrays.stream(sums).map(sum -> sum / sums[sums.length - 1]).toArray();
        });
    }

    @Override
    public void finished(JobRun job) {
        ends.remove(job);
        tasksUpTo.remove(job);
    }
}
