package org.slotwise.model;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Turns floating-point sums into bounds that rounding cannot have made too strong. */
public final class Safely {
    /** More than the error of adding up the most tasks that a scenario can have. */
    private static final double MARGIN = 1e-8;

    private Safely() {}

    public static double lower(double value) {
        return value - Math.abs(value) * MARGIN;
    }

    /** A whole number that is at least {@code value} is at least this. */
    public static long ceil(double value) {
        return (long) Math.ceil(Math.max(0, lower(value)));
    }

    /** A whole number that is at most {@code value} is at most this. */
    public static long floor(double value) {
        return (long) Math.floor(-lower(-value));
    }

    public static BigInteger ceilBig(double value) {
        return value > 0 && Double.isFinite(value)
                ? new BigDecimal(Math.ceil(lower(value))).toBigInteger()
                : BigInteger.ZERO;
    }
}
