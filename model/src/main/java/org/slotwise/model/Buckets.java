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

    /** The first few of {@link #sorted}, in one pass. */
    public static int[] least(int few, int items, IntToDoubleFunction keyOf) {
        int[] order = new int[Math.min(few, items)];
        double[] keys = new double[order.length];
        for (int item = 0; item < items; item++) {
            double key = keyOf.applyAsDouble(item);
            int at = Math.min(item, order.length);
            for (; at > 0 && Double.compare(key, keys[at - 1]) < 0; at--) {
                if (at < order.length) {
                    keys[at] = keys[at - 1];
                    order[at] = order[at - 1];
                }
            }
            if (at < order.length) {
                keys[at] = key;
                order[at] = item;
            }
        }
        return order;
    }
}
