package org.slotwise.model.cluster.bound;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Turns floating-point sums into bounds that rounding cannot have made too strong. */
final class Safely {
    /** More than the error of adding up the most tasks that a scenario can have. */
    static final double MARGIN = 1e-8;

    private Safely() {}

    static double lower(double value) {
        return value - Math.abs(value) * MARGIN;
    }

    /** A whole number that is at least {@code value} is at least this. */
    static long ceil(double value) {
        return (long) Math.ceil(Math.max(0, lower(value)));
    }

    static BigInteger ceilBig(double value) {
        return value > 0 && Double.isFinite(value)
                ? new BigDecimal(Math.ceil(lower(value))).toBigInteger()
                : BigInteger.ZERO;
    }
}
