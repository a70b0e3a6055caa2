package org.slotwise.model.solve;

import java.time.Duration;

/** The best value and bound so far. A plan that is {@code late} misses a deadline, and so has no gap. */
public record Progress(Duration elapsed, double value, double bound, boolean late) {
    /** The distance from value to bound, as a share of the value. */
    public static double gap(double value, double bound) {
        return value == bound ? 0 : Math.abs(value - bound) / Math.max(Math.abs(value), Math.abs(bound));
    }
}
