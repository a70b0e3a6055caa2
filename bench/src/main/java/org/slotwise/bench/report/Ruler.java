package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.time.Duration;

/**
 * How whole amounts are shown along an axis.
 *
 * @param perTick the amount that makes one unit of the axis
 * @param perExact the amount that makes one {@code exactUnit}, in which tooltips give it
 */
record Ruler(String name, double perTick, double perExact, String exactUnit) {
    /** The amount that stands for all of a capacity. */
    static final long WHOLE = 1_000_000;

    /** For milliseconds, in the unit that suits a plan of that length. */
    static Ruler ofTime(long span) {
        if (span > Duration.ofHours(4).toMillis()) {
            return new Ruler("time (hours)", 3_600_000, 1000, " s");
        }
        return span > Duration.ofMinutes(10).toMillis()
                ? new Ruler("time (minutes)", 60_000, 1000, " s")
                : new Ruler("time (seconds)", 1000, 1000, " s");
    }

    /** For a formal problem's times, given what one of its whole units is worth. */
    static Ruler ofUnit(BigDecimal unit) {
        return new Ruler("time", 1 / unit.doubleValue(), 1 / unit.doubleValue(), "");
    }

    /** For parts of {@link #WHOLE}. */
    static Ruler ofShare(String what) {
        return new Ruler("share of " + what + " (%)", WHOLE / 100.0, WHOLE / 100.0, "%");
    }
}
