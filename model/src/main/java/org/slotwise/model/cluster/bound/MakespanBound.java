package org.slotwise.model.cluster.bound;

import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.cluster.instance.Workload;

/** Critical paths, and the work on each bottleneck that must lie between a release and a tail. */
final class MakespanBound {
    private static final int THRESHOLDS = 12;

    /** How far above the plain bound fetch times are examined: first closely, and further if that is passed. */
    private static final double[] REACHES = {1.15, 1.6, 4};

    private MakespanBound() {}

    private static long plain(Analysis analysis) {
        Workload workload = analysis.instance().workload();
        Paths paths = analysis.paths();
        long bound = IntStream.range(0, workload.jobs().count())
                .mapToLong(paths::jobEnd)
                .max()
                .orElse(0);
        int[] latestFirst = Buckets.sorted(workload.stageCount(), stage -> (double) -paths.head(stage));
        long[] tails = IntStream.range(0, workload.stageCount())
                .mapToLong(paths::tail)
                .sorted()
                .distinct()
                .toArray();
        int stride = Math.max(1, tails.length / THRESHOLDS);
        for (Bottleneck bottleneck : analysis.bottlenecks()) {
            for (int i = 0; i < tails.length; i += stride) {
                double work = 0;
                long leastTail = Limits.NONE;
                for (int stage : latestFirst) {
                    if (paths.tail(stage) >= tails[i] && bottleneck.work(stage) > 0) {
                        work += bottleneck.work(stage);
                        leastTail = Math.min(leastTail, paths.tail(stage));
                        bound = Math.max(bound, paths.head(stage) + Safely.ceil(work) + leastTail);
                    }
                }
            }
        }
        return bound;
    }

    /**
     * Counts the shuffle that must cross the network. A plan either ends after the supposed time, or keeps the
     * {@link FetchFloor} for it; so the lesser of that time and the bound under it holds for all plans.
     */
    static long withFetches(Analysis analysis) {
        long plain = plain(analysis);
        long bound = plain;
        for (double reach : REACHES) {
            long supposed = (long) (plain * reach);
            bound = Math.max(
                    bound,
                    Math.min(
                            supposed,
                            analysis.supposing(job -> supposed)
                                    .map(MakespanBound::plain)
                                    .orElse(0L)));
            if (bound < supposed) {
                break;
            }
        }
        return bound;
    }
}
