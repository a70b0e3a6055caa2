package org.slotwise.model;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/** The numbers 0 to n - 1, sorted by a small key in linear time. */
public final class Buckets {
    private Buckets() {}

    /** For each key below {@code keys}, its items in rising order. */
    public static int[][] of(int items, int keys, IntUnaryOperator keyOf) {
        int[] counts = new int[keys];
        for (int item = 0; item < items; item++) {
            counts[keyOf.applyAsInt(item)]++;
        }
        int[][] buckets = new int[keys][];
        Arrays.setAll(buckets, key -> new int[counts[key]]);
        for (int item = items - 1; item >= 0; item--) {
            int key = keyOf.applyAsInt(item);
            buckets[key][--counts[key]] = item;
        }
        return buckets;
    }

    /** The numbers 0 to n - 1 by rising key, ties by number. */
    public static int[] sorted(int items, IntToDoubleFunction keyOf) {
        double[] keys = new double[items];
        int[] order = new int[items];
        for (int item = 0; item < items; item++) {
            keys[item] = keyOf.applyAsDouble(item);
            order[item] = item;
        }
        IntArrays.stableSort(order, (a, b) -> Double.compare(keys[a], keys[b]));
        return order;
    }
}
