package org.slotwise.model.flowshop;

import java.util.Arrays;
import org.slotwise.model.Limits;

/**
 * The longest job; each stage's load (Taillard, 1993); and each pair of stages with the ones between them as mere
 * delays, which Johnson's rule solves (Lageweg, Lenstra and Rinnooy Kan, 1978). On two stages it is the optimum.
 */
public final class FlowShopBound {
    /** Pairs of stages are tried, the widest first, until so many times have been read. */
    private static final long MOST_READS = 20_000_000;

    private FlowShopBound() {}

    public static long of(FlowShopProblem problem) {
        int stages = problem.stages();
        if (problem.jobs() == 0) {
            return 0;
        }
        long[] heads = new long[stages];
        long[] tails = new long[stages];
        long[] loads = new long[stages];
        Arrays.fill(heads, Limits.NONE);
        Arrays.fill(tails, Limits.NONE);
        long bound = 0;
        for (int job = 0; job < problem.jobs(); job++) {
            long whole = problem.time(job, 0, stages);
            long before = 0;
            for (int stage = 0; stage < stages; stage++) {
                heads[stage] = Math.min(heads[stage], before);
                before += problem.time(job, stage);
                tails[stage] = Math.min(tails[stage], whole - before);
                loads[stage] += problem.time(job, stage);
            }
            bound = Math.max(bound, whole);
        }
        for (int stage = 0; stage < stages; stage++) {
            bound = Math.max(bound, heads[stage] + loads[stage] + tails[stage]);
        }
        long reads = 0;
        for (int apart = stages - 1; apart > 0; apart--) {
            for (int first = 0; first + apart < stages && reads < MOST_READS; first++) {
                bound = Math.max(bound, heads[first] + pair(problem, first, first + apart) + tails[first + apart]);
                reads += problem.jobs() * (apart + 20L);
            }
        }
        return bound;
    }

    private static long pair(FlowShopProblem problem, int first, int last) {
        long firstEnd = 0;
        long lastEnd = 0;
        for (int job : JohnsonRule.order(
                problem.jobs(), j -> problem.time(j, first, last), j -> problem.time(j, first + 1, last + 1))) {
            firstEnd += problem.time(job, first);
            lastEnd = Math.max(lastEnd, firstEnd + problem.time(job, first + 1, last)) + problem.time(job, last);
        }
        return lastEnd;
    }
}
