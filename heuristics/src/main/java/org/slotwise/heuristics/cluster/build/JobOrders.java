package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.bound.FluidMachine;
import org.slotwise.model.cluster.instance.JobGraph;

/** Due dates for a {@link Recipe}, by the classic rules. */
public final class JobOrders {
    private final SearchSpace space;
    private final JobGraph jobs;
    private final double[] sizes;
    private final long[] heads;
    private final double span;

    public JobOrders(SearchSpace space) {
        this.space = space;
        jobs = space.instance().jobs();
        sizes = all().mapToDouble(job ->
                        space.analysis().blend().workOfJob(space.instance().workload(), job))
                .toArray();
        heads = all().mapToLong(space.paths()::jobHead).toArray();
        span = Math.max(Arrays.stream(sizes).sum(), (double)
                all().mapToLong(space.paths()::jobEnd).max().orElse(0));
    }

    private IntStream all() {
        return IntStream.range(0, jobs.count());
    }

    /** About how long the whole workload takes. */
    double span() {
        return span;
    }

    /** Upward rank: all jobs are due together, except those that must be done sooner. */
    IntToDoubleFunction together() {
        return job -> Math.min(span, (double) jobs.deadline(job));
    }

    /** First come, first served. */
    public IntToDoubleFunction byArrival() {
        return strictly(job -> (double) jobs.release(job));
    }

    /** Weighted shortest job first. */
    IntToDoubleFunction bySize() {
        return strictly(this::density);
    }

    /** The order in which a perfectly shared cluster would finish them, shortest remaining work first. */
    IntToDoubleFunction byFluidEnd() {
        FluidMachine machine = new FluidMachine(all().toArray(), heads, sizes, (job, left) -> left / weight(job));
        return strictly(machine::end);
    }

    /** Earliest deadline first; jobs without one come last, by size. */
    IntToDoubleFunction byDeadline() {
        return strictly(
                job -> jobs.deadline(job) == Limits.NONE ? Limits.MILLIS + density(job) : (double) jobs.deadline(job));
    }

    /**
     * Earliest deadline first, but whenever a job would be late on a cluster of the given efficiency, the one with the
     * least weight for its size goes to the back (Moore and Hodgson).
     */
    IntToDoubleFunction sheddingLate(double efficiency) {
        BitSet shed = new BitSet();
        IntHeapPriorityQueue densest = new IntHeapPriorityQueue((a, b) -> Double.compare(density(b), density(a)));
        double clock = 0;
        for (int job : Buckets.sorted(sizes.length, j -> (double) jobs.deadline(j))) {
            if (jobs.deadline(job) == Limits.NONE || space.paths().jobEnd(job) > jobs.deadline(job)) {
                shed.set(job);
                continue;
            }
            if (clock < heads[job]) {
                clock = (double) heads[job];
                densest.clear();
            }
            densest.enqueue(job);
            clock += sizes[job] / efficiency;
            while (clock > jobs.deadline(job) && !densest.isEmpty()) {
                clock -= sizes[densest.firstInt()] / efficiency;
                shed.set(densest.dequeueInt());
            }
        }
        return strictly(job -> shed.get(job) ? Limits.MILLIS + density(job) : (double) jobs.deadline(job));
    }

    double density(int job) {
        return sizes[job] / weight(job);
    }

    private double weight(int job) {
        return space.objective().sumsJobs() ? Math.max(1e-9, space.scorer().weight(job)) : 1;
    }

    /** Due dates so far apart that a job's tasks all come before the next job's. */
    IntToDoubleFunction strictly(IntToDoubleFunction key) {
        double[] due = new double[sizes.length];
        int[] order = Buckets.sorted(due.length, key);
        for (int position = 0; position < order.length; position++) {
            due[order[position]] = dueAt(position);
        }
        return job -> due[job];
    }

    double dueAt(int position) {
        return position * (span + 1);
    }
}
