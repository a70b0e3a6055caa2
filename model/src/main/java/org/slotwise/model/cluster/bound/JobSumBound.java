package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Scoring;

/**
 * Bounds on response, tardiness and misses. Each job ends no sooner than it would alone; and any set of jobs, no
 * sooner than on a bottleneck that is a {@link FluidMachine}.
 */
final class JobSumBound {
    private static final int REFINEMENTS = 3;
    private static final int DEADLINE_CUTS = 4;

    /** How much longer than its plain path a job is supposed to take, when fetch times are examined. */
    private static final double REACH = 0.8;

    private final Scoring scoring;
    private final JobGraph jobs;
    private final long[] ends;
    private final long[] heads;
    private final double[] weights;
    private final double[] sizes;
    /** What each job adds to the objective if it ends as early as it can. */
    private final double[] alone;

    private JobSumBound(Analysis analysis, Scoring scoring, long[] ends, Bottleneck bottleneck) {
        this.scoring = scoring;
        jobs = analysis.instance().jobs();
        this.ends = ends;
        heads = all().mapToLong(analysis.paths()::jobHead).toArray();
        weights = all().mapToDouble(job -> scoring.weight(job).doubleValue()).toArray();
        sizes = all().mapToDouble(job ->
                        Safely.lower(bottleneck.workOfJob(analysis.instance().workload(), job)))
                .toArray();
        alone = all().mapToDouble(job -> weights[job] * scoring.measure(job, ends[job]))
                .toArray();
    }

    static BigInteger of(Analysis analysis, Scoring scoring) {
        long[] ends = earliestEnds(analysis);
        BigInteger apart = IntStream.range(0, analysis.instance().jobs().count())
                .mapToObj(job -> scoring.weight(job).multiply(BigInteger.valueOf(scoring.measure(job, ends[job]))))
                .reduce(BigInteger.ZERO, BigInteger::add);
        double most = 0;
        for (Bottleneck bottleneck : analysis.bottlenecks()) {
            most = Math.max(most, new JobSumBound(analysis, scoring, ends, bottleneck).costOfSharing());
        }
        return apart.add(Safely.ceilBig(most));
    }

    /** A job that follows no other either ends after the supposed time, or keeps the {@link FetchFloor} for it. */
    private static long[] earliestEnds(Analysis analysis) {
        JobGraph jobs = analysis.instance().jobs();
        long[] ends = IntStream.range(0, jobs.count())
                .mapToLong(analysis.paths()::jobEnd)
                .toArray();
        long[] supposed = IntStream.range(0, ends.length)
                .mapToLong(job -> ends[job] + (long) (REACH * (ends[job] - jobs.release(job))))
                .toArray();
        analysis.supposing(job -> supposed[job])
                .ifPresent(tighter -> Arrays.setAll(
                        ends,
                        job -> jobs.after(job).length > 0
                                ? ends[job]
                                : Math.max(
                                        ends[job],
                                        Math.min(supposed[job], tighter.paths().jobEnd(job)))));
        return ends;
    }

    private IntStream all() {
        return IntStream.range(0, jobs.count());
    }

    /** How much more the jobs must cost together than apart. */
    private double costOfSharing() {
        int[] present = all().filter(job -> weights[job] > 0 && sizes[job] > 0).toArray();
        if (scoring.objective() == Objective.RESPONSE) {
            return byCompletionTimes(present, jobs::release);
        }
        int[] due = Arrays.stream(present)
                .filter(job -> jobs.deadline(job) != Limits.NONE)
                .toArray();
        IntArrays.stableSort(due, (a, b) -> Long.compare(jobs.deadline(a), jobs.deadline(b)));
        if (scoring.objective() == Objective.MISSES) {
            return byShedding(Arrays.stream(due).filter(job -> alone[job] == 0).toArray());
        }
        double most = byGreatestLateness(due);
        for (int cut = 1; cut <= DEADLINE_CUTS; cut++) {
            most = Math.max(
                    most, byCompletionTimes(Arrays.copyOf(due, due.length * cut / DEADLINE_CUTS), jobs::deadline));
        }
        return most;
    }

    /**
     * Shortest remaining time first minimises the sum of ends for equal weights (Schrage), and the weighted shortest
     * time first the sum of mean busy times (Goemans). Jobs whose own path says more are then left out.
     */
    private double byCompletionTimes(int[] start, IntToLongFunction origin) {
        double most = 0;
        int[] set = start;
        for (int round = 0; round < REFINEMENTS && set.length > 1; round++) {
            boolean equal = Arrays.stream(set)
                            .mapToDouble(job -> weights[job])
                            .distinct()
                            .count()
                    == 1;
            FluidMachine machine =
                    new FluidMachine(set, heads, sizes, (job, left) -> equal ? left : sizes[job] / weights[job]);
            IntToDoubleFunction gain = job -> {
                double end = equal ? machine.end(job) : machine.meanBusy(job) + sizes[job] / 2;
                return weights[job] * (Safely.lower(end) - origin.applyAsLong(job)) - alone[job];
            };
            most = Math.max(most, Arrays.stream(set).mapToDouble(gain).sum());
            set = Arrays.stream(set).filter(job -> gain.applyAsDouble(job) > 0).toArray();
        }
        return most;
    }

    /** Earliest deadline first minimises the greatest lateness, here beyond what each job would have alone. */
    private double byGreatestLateness(int[] due) {
        IntToDoubleFunction target = job -> (double) Math.max(jobs.deadline(job), ends[job]);
        FluidMachine machine = new FluidMachine(due, heads, sizes, (job, left) -> target.applyAsDouble(job));
        double late = Arrays.stream(due)
                .mapToDouble(job -> machine.end(job) - target.applyAsDouble(job))
                .max()
                .orElse(0);
        return Math.max(0, late)
                * Arrays.stream(due).mapToDouble(job -> weights[job]).min().orElse(0);
    }

    /** In each run of overlapping windows, the least weight to shed so that the rest fit, jobs being divisible. */
    private double byShedding(int[] byDeadline) {
        long[] earliestFrom = new long[byDeadline.length + 1];
        earliestFrom[byDeadline.length] = Limits.NONE;
        for (int i = byDeadline.length - 1; i >= 0; i--) {
            earliestFrom[i] = Math.min(earliestFrom[i + 1], heads[byDeadline[i]]);
        }
        double[] kept = sizes.clone();
        IntHeapPriorityQueue cheapest =
                new IntHeapPriorityQueue((a, b) -> Double.compare(weights[a] / sizes[a], weights[b] / sizes[b]));
        double total = 0;
        double shed = 0;
        double load = 0;
        long from = earliestFrom[0];
        for (int i = 0; i < byDeadline.length; i++) {
            long deadline = jobs.deadline(byDeadline[i]);
            cheapest.enqueue(byDeadline[i]);
            load += sizes[byDeadline[i]];
            while (load > deadline - from && !cheapest.isEmpty()) {
                int job = cheapest.firstInt();
                double cut = Math.min(kept[job], load - (deadline - from));
                shed += cut / sizes[job] * weights[job];
                kept[job] -= cut;
                load = kept[job] > 0 ? (double) (deadline - from) : load - cut;
                if (kept[job] <= 0) {
                    cheapest.dequeueInt();
                }
            }
            if (earliestFrom[i + 1] >= deadline) {
                total += (double) Safely.ceil(shed);
                cheapest.clear();
                shed = 0;
                load = 0;
                from = earliestFrom[i + 1];
            }
        }
        return total;
    }
}
