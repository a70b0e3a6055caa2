package org.slotwise.heuristics.cluster.state;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Scoring;

/** The {@link Scoring}'s coefficients as doubles, for inner loops. */
public final class Scorer {
    private final Instance instance;
    private final Scoring scoring;
    private final double[] weights;
    private final double[] spanRates;
    private final double[] busyRates;

    Scorer(ClusterProblem problem) {
        instance = problem.instance();
        scoring = problem.scoring();
        weights = doubles(instance.jobs().count(), scoring::weight);
        spanRates = doubles(
                instance.fleet().nodeCount(),
                node -> scoring.spanRate(instance.fleet().groupOf(node)));
        busyRates = doubles(
                instance.fleet().nodeCount(),
                node -> scoring.busyRate(instance.fleet().groupOf(node)));
    }

    private static double[] doubles(int count, IntFunction<BigInteger> coefficient) {
        return IntStream.range(0, count)
                .mapToDouble(i -> coefficient.apply(i).doubleValue())
                .toArray();
    }

    public double weight(int job) {
        return weights[job];
    }

    public double spanRate(int node) {
        return spanRates[node];
    }

    public double busyRate(int node) {
        return busyRates[node];
    }

    /** What the job adds to a sum over jobs, if it ends then. */
    public double jobUnits(int job, long end) {
        return weights[job] * scoring.measure(job, end);
    }

    /** The job's lateness, where deadlines are constraints. */
    public long lateness(int job, long end) {
        return scoring.objective().enforcesDeadlines() ? instance.jobs().lateness(job, end) : 0;
    }

    public Score score(int[] place, long[] start, long[] end) {
        Workload workload = instance.workload();
        long[] stageEnds = stageEnds(workload, end);
        double lateness = 0;
        double units = 0;
        long last = 0;
        for (int job = 0; job < weights.length; job++) {
            long jobEnd = workload.jobEnd(job, stageEnds);
            lateness += (double) lateness(job, jobEnd);
            units += jobUnits(job, jobEnd);
            last = Math.max(last, jobEnd);
        }
        if (scoring.objective().sumsNodes()) {
            return new Score(lateness, nodeUnits(place, start, end));
        }
        return new Score(lateness, scoring.objective().sumsJobs() ? units : (double) last);
    }

    private double nodeUnits(int[] place, long[] start, long[] end) {
        Workload workload = instance.workload();
        long[] first = new long[spanRates.length];
        long[] last = new long[spanRates.length];
        Arrays.fill(first, Limits.NONE);
        double units = 0;
        for (int task = 0; task < place.length; task++) {
            int node = instance.fleet().nodeOf(place[task]);
            first[node] = Math.min(first[node], start[task]);
            last[node] = Math.max(last[node], end[task]);
            units += busyRates[node] * workload.spec(workload.stageOf(task)).millicores() * (end[task] - start[task]);
        }
        for (int node = 0; node < first.length; node++) {
            units += spanRates[node] * Math.max(0, last[node] - first[node]);
        }
        return units;
    }

    static long[] stageEnds(Workload workload, long[] end) {
        long[] ends = new long[workload.stageCount()];
        for (int task = 0; task < end.length; task++) {
            ends[workload.stageOf(task)] = Math.max(ends[workload.stageOf(task)], end[task]);
        }
        return ends;
    }
}
