package org.slotwise.simulator.parts;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.Variance;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;

/**
 * LsPS (Yao and others, 2015): a user's share is inverse to the mean size of their finished jobs. Within a user, jobs go by
 * arrival while the sizes' standard deviation is below their mean, and share evenly otherwise.
 */
public final class SizeShare implements Share, JobOrder {
    private record Sizes(Mean mean, Variance variance) {}

    private final Map<Pool, Sizes> users = new HashMap<>();
    private final Mean overall = new Mean();

    @Override
    public Pool poolOf(JobRun job, Pool root) {
        return root.child(job.user().orElse("-"));
    }

    /** A user with no history has the mean of all. */
    @Override
    public double key(Pool pool) {
        Sizes sizes = users.get(pool);
        return pool.millicores()
                * (sizes != null ? sizes.mean().getResult() : overall.getN() > 0 ? overall.getResult() : 1);
    }

    @Override
    public double key(JobRun job) {
        Sizes sizes = users.get(job.pool());
        return sizes != null
                        && Math.sqrt(sizes.variance().getResult())
                                > sizes.mean().getResult()
                ? (double) job.millicores()
                : 0;
    }

    @Override
    public void finished(JobRun job) {
        double size = job.stages().stream()
                .mapToDouble(stage -> stage.tasks() * stage.meanTime())
                .sum();
        Sizes sizes = users.computeIfAbsent(job.pool(), pool -> new Sizes(new Mean(), new Variance()));
        sizes.mean().increment(size);
        sizes.variance().increment(size);
        overall.increment(size);
    }
}
