package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.SearchSpace;

/** What is free on each node over time, as a step function of {@link NodePacking} amounts. */
final class Timeline {
    /** Each shape of task has its own memory of where it did not fit. */
    private static final int SHAPES = SearchSpace.SHAPES;

    /** How many steps before the last fit a search still looks, so that a long backlog is not scanned again. */
    private static final int LOOK_BACK = 24;

    private final NodePacking packing;
    private final long[][] times;
    private final long[][] free;
    private final int[] sizes;
    private final long[] skipFrom;
    private final long[] skipTo;

    Timeline(NodePacking packing, int nodes) {
        this.packing = packing;
        times = new long[nodes][8];
        free = new long[nodes][8];
        sizes = new int[nodes];
        skipFrom = new long[nodes * SHAPES];
        skipTo = new long[nodes * SHAPES];
        clear();
    }

    void clear() {
        Arrays.fill(sizes, 1);
        Arrays.fill(skipTo, 0);
        for (int node = 0; node < sizes.length; node++) {
            free[node][0] = packing.empty(node);
        }
    }

    /** The first start, from the given time on, at which the need fits for the duration. */
    long earliest(int node, long from, long duration, long need, int shape) {
        if (need == 0) {
            return from;
        }
        int zone = node * SHAPES + shape;
        boolean skips = from >= skipFrom[zone] && from < skipTo[zone];
        long start = skips ? skipTo[zone] : from;
        long[] time = times[node];
        long[] room = free[node];
        long guard = packing.guard(node);
        int first = stepAt(node, start);
        int fit = first;
        // The last step is the empty node, which always fits.
        for (int step = first; step < sizes[node] - 1 && time[step] < start + duration; step++) {
            if (!NodePacking.fits(room[step], need, guard)) {
                fit = step + 1;
                start = time[fit];
            }
        }
        if (fit - first > LOOK_BACK) {
            skipFrom[zone] = skips ? skipFrom[zone] : from;
            skipTo[zone] = time[fit - LOOK_BACK];
        }
        return start;
    }

    void take(int node, long start, long end, long need) {
        change(node, start, end, -need);
    }

    void release(int node, long start, long end, long need) {
        change(node, start, end, need);
        Arrays.fill(skipTo, node * SHAPES, (node + 1) * SHAPES, 0);
    }

    private void change(int node, long start, long end, long amount) {
        if (amount == 0) {
            return;
        }
        int from = split(node, start);
        int to = split(node, end);
        for (int step = from; step < to; step++) {
            free[node][step] += amount;
        }
        mergeBack(node, to);
        mergeBack(node, from);
    }

    private int stepAt(int node, long time) {
        int found = Arrays.binarySearch(times[node], 0, sizes[node], time);
        return found >= 0 ? found : -found - 2;
    }

    /** Makes a step begin at that time, and returns it. */
    private int split(int node, long time) {
        int step = stepAt(node, time);
        if (times[node][step] == time) {
            return step;
        }
        times[node] = LongArrays.grow(times[node], sizes[node] + 1);
        free[node] = LongArrays.grow(free[node], sizes[node] + 1);
        System.arraycopy(times[node], step, times[node], step + 1, sizes[node] - step);
        System.arraycopy(free[node], step, free[node], step + 1, sizes[node] - step);
        times[node][step + 1] = time;
        sizes[node]++;
        return step + 1;
    }

    private void mergeBack(int node, int step) {
        if (step > 0 && free[node][step] == free[node][step - 1]) {
            sizes[node]--;
            System.arraycopy(times[node], step + 1, times[node], step, sizes[node] - step);
            System.arraycopy(free[node], step + 1, free[node], step, sizes[node] - step);
        }
    }
}
