package org.slotwise.heuristics.engine;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.SplittableRandom;

/** Random draws that several searches need. */
public final class Draws {
    private Draws() {}

    /** From 0 to {@code bound - 1}, without the division that the library's draw makes. */
    public static int below(SplittableRandom random, int bound) {
        return (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> Integer.SIZE);
    }

    /** From {@code from} to {@code to - 1}. */
    public static int between(SplittableRandom random, int from, int to) {
        return from + below(random, to - from);
    }

    /** Between the two, with each order of magnitude as likely. */
    public static double logUniform(SplittableRandom random, double low, double high) {
        return low * StrictMath.pow(high / low, random.nextDouble());
    }

    /** From 0 to {@code bound - 1}, small numbers likelier: each bit length is as likely. */
    public static int small(SplittableRandom random, int bound) {
        int bits = below(random, Integer.SIZE - Integer.numberOfLeadingZeros(bound)) + 1;
        return below(random, (int) Math.min(bound, 1L << bits));
    }

    public static int oneOf(SplittableRandom random, int[] values) {
        return values[below(random, values.length)];
    }

    /** True with the given probability. */
    public static boolean chance(SplittableRandom random, double probability) {
        return random.nextDouble() < probability;
    }

    /** An index from {@code from} to {@code to - 1}, each as likely as its weight. */
    public static int weighted(SplittableRandom random, double[] weights, int from, int to) {
        double left = 0;
        for (int i = from; i < to; i++) {
            left += weights[i];
        }
        left *= random.nextDouble();
        int index = from;
        for (; index < to - 1 && left >= weights[index]; index++) {
            left -= weights[index];
        }
        return index;
    }

    public static void shuffle(SplittableRandom random, int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            IntArrays.swap(values, i, below(random, i + 1));
        }
    }
}
