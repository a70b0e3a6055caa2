package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.slotwise.model.Vectors;

/** For ranges of bins, the most room that any has in each dimension: finds the first bin for an item in O(log bins). */
final class RoomTree {
    private final Bins bins;
    private final Vectors sizes;
    private final int dimensions;
    private int leaves = 1;
    private long[] most;
    private int probes;

    RoomTree(Bins bins) {
        this.bins = bins;
        sizes = bins.space().problem().sizes();
        dimensions = sizes.dimensions();
        most = LongArrays.EMPTY_ARRAY;
        rebuild();
    }

    private void rebuild() {
        leaves = Math.max(leaves, Integer.highestOneBit(2 * Math.max(8, bins.count())));
        most = new long[2 * leaves * dimensions];
        Arrays.fill(most, -1);
        System.arraycopy(bins.room(), 0, most, leaves * dimensions, bins.count() * dimensions);
        for (int node = leaves - 1; node > 0; node--) {
            merge(node);
        }
    }

    void update(int bin) {
        if (bin >= leaves) {
            rebuild();
            return;
        }
        System.arraycopy(bins.room(), bin * dimensions, most, (leaves + bin) * dimensions, dimensions);
        int node = (leaves + bin) / 2;
        while (node > 0 && merge(node)) {
            node /= 2;
        }
    }

    private boolean merge(int node) {
        boolean changed = false;
        for (int d = 0; d < dimensions; d++) {
            long value = Math.max(most[2 * node * dimensions + d], most[(2 * node + 1) * dimensions + d]);
            changed |= value != most[node * dimensions + d];
            most[node * dimensions + d] = value;
        }
        return changed;
    }

    /**
     * The first bin with room, or -1. In several dimensions a range can promise room that no one bin has; after so many
     * probes the search turns to the last bins instead.
     */
    int first(int item, int mostProbes) {
        probes = mostProbes;
        int bin = find(item, 1, 0);
        if (bin >= 0 || probes > 0) {
            return bin;
        }
        probes = mostProbes;
        return find(item, 1, 1);
    }

    private int find(int item, int node, int firstChild) {
        if (--probes <= 0 || !sizes.fits(item, most, node * dimensions)) {
            return -1;
        }
        if (node >= leaves) {
            return node - leaves;
        }
        int bin = find(item, 2 * node + firstChild, firstChild);
        return bin >= 0 ? bin : find(item, 2 * node + 1 - firstChild, firstChild);
    }
}
