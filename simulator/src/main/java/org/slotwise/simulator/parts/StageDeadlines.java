package org.slotwise.simulator.parts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.StageRun;

/** Divides the time that a job has among its stages, in proportion to what each takes on the whole cluster. */
public final class StageDeadlines implements Part {
    private final Map<JobRun, double[]> ends = new HashMap<>();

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

    private double[] shares(JobRun job) {
        return ends.computeIfAbsent(job, key -> {
            double[] sums = new double[job.stages().size() + 1];
            for (StageRun stage : job.stages()) {
                sums[stage.index() + 1] =
                        sums[stage.index()] + Math.max(1, new JobBounds(List.of(stage.profile())).lower());
            }
            return Arrays.stream(sums).map(sum -> sum / sums[sums.length - 1]).toArray();
        });
    }

    @Override
    public void finished(JobRun job) {
        ends.remove(job);
    }
}
