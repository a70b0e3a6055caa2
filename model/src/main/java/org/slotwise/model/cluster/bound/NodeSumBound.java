package org.slotwise.model.cluster.bound;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Scoring;

/** Bounds on cost and energy: a node's span covers its load on each resource, and its longest task. */
final class NodeSumBound {
    private NodeSumBound() {}

    static BigInteger of(Analysis analysis, Scoring scoring) {
        return Safely.ceilBig(byLoad(analysis, scoring)).max(byLongestTask(analysis, scoring));
    }

    private static double byLoad(Analysis analysis, Scoring scoring) {
        JobGraph jobs = analysis.instance().jobs();
        int[] due = IntStream.range(0, jobs.count())
                .filter(job -> jobs.deadline(job) != Limits.NONE)
                .toArray();
        long window = Math.max(
                0,
                Arrays.stream(due).mapToLong(jobs::deadline).max().orElse(0)
                        - Arrays.stream(due)
                                .mapToLong(analysis.paths()::jobHead)
                                .min()
                                .orElse(0));
        Relaxation relaxation = analysis.relaxation();
        Pricing found = new GroupLp(relaxation).forSpans(scoring, window);
        double[] none = new double[relaxation.rowCount()];
        // The ascent leaves traces on idle rows; the plain prices are exact where cores are all that counts.
        double[] coresOnly = none.clone();
        for (int group = 0; group < analysis.instance().fleet().groupCount(); group++) {
            int row = relaxation.firstRow(group);
            if (row < relaxation.firstRow(group + 1)) {
                coresOnly[row] = scoring.spanRate(group).doubleValue()
                        * analysis.instance().fleet().groupSize(group);
            }
        }
        double[][] paid = Pricing.byStage(relaxation, List.of(found, new Pricing(coresOnly, none, found.busy())));
        double withDeadlines = Safely.lower(Arrays.stream(paid[0]).sum())
                - window * Arrays.stream(found.ifDue()).sum();
        return Math.max(withDeadlines, Arrays.stream(paid[1]).sum());
    }

    private static BigInteger byLongestTask(Analysis analysis, Scoring scoring) {
        Instance instance = analysis.instance();
        Workload workload = instance.workload();
        BigInteger most = BigInteger.ZERO;
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            int task = workload.firstTask(stage);
            while (analysis.paths().shortest(task) < analysis.paths().longest(stage)) {
                task++;
            }
            BigInteger cheapest = null;
            for (int group : instance.eligibility().groups(stage)) {
                long least = analysis.relaxation().least(task, group);
                BigInteger busy = scoring.busyRate(group)
                        .multiply(BigInteger.valueOf(workload.spec(stage).millicores()));
                BigInteger units = scoring.spanRate(group).add(busy).multiply(BigInteger.valueOf(least));
                cheapest = cheapest == null ? units : cheapest.min(units);
            }
            most = cheapest == null ? most : most.max(cheapest);
        }
        return most;
    }
}
