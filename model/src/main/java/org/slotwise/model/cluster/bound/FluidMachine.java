package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;

/** One machine that can interrupt work at no cost: the relaxation behind the bounds on sums over jobs. */
public final class FluidMachine {
    private final double[] end;
    private final double[] meanBusy;

    /** Which released item runs: the one of lowest key. */
    public interface Priority {
        double key(int item, double remaining);
    }

    /** Runs the given items, which index {@code release} and {@code size}, in O(n log n). */
    public FluidMachine(int[] items, long[] release, double[] size, Priority priority) {
        end = new double[size.length];
        meanBusy = new double[size.length];

        double[] remaining = size.clone();
        double[] keys = new double[size.length];
        int[] arrivals = items.clone();
        IntArrays.stableSort(arrivals, (a, b) -> Long.compare(release[a], release[b]));
        IntHeapPriorityQueue ready =
                new IntHeapPriorityQueue((a, b) -> keys[a] != keys[b] ? Double.compare(keys[a], keys[b]) : a - b);
        double now = 0;
        for (int next = 0; next < arrivals.length || !ready.isEmpty(); ) {
            if (ready.isEmpty()) {
                now = Math.max(now, (double) release[arrivals[next]]);
            }
            for (; next < arrivals.length && (double) release[arrivals[next]] <= now; next++) {
                keys[arrivals[next]] = priority.key(arrivals[next], size[arrivals[next]]);
                ready.enqueue(arrivals[next]);
            }
            int item = ready.dequeueInt();
            double arrival = next < arrivals.length ? (double) release[arrivals[next]] : Double.POSITIVE_INFINITY;
            boolean finishes = now + remaining[item] <= arrival;
            double run = finishes ? remaining[item] : arrival - now;
            meanBusy[item] += size[item] == 0 ? (double) release[item] : run / size[item] * (now + run / 2);
            remaining[item] = Math.max(0, remaining[item] - run);
            now = finishes ? now + run : arrival;
            end[item] = size[item] == 0 ? (double) release[item] : now;
            if (!finishes) {
                keys[item] = priority.key(item, remaining[item]);
                ready.enqueue(item);
            }
        }
    }

    public double end(int item) {
        return end[item];
    }

    /** The mean of the moments at which the item runs. */
    double meanBusy(int item) {
        return meanBusy[item];
    }
}
