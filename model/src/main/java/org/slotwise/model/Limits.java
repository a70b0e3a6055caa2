package org.slotwise.model;

import java.math.BigDecimal;
import java.util.Locale;

/** The stated limits on input, and the refusals that name them. */
public final class Limits {
    public static final int TASKS = 20_000_000;
    public static final int NODES = 50_000;
    public static final int REPLICAS = 200_000_000;
    public static final int NUMBERS = 200_000_000;
    public static final int DIMENSIONS = 1000;
    public static final int NESTING = 200;
    public static final long MILLIS = 3653L * 86_400_000;
    public static final long INPUT_BYTES = 4L << 30;

    /** The largest amount, or sum of amounts: two of them still add up in a {@code long}. */
    public static final long SUM = 1L << 61;

    /** A capacity, rate or deadline that is not there. */
    public static final long NONE = Long.MAX_VALUE;

    private Limits() {}

    public static int tasks(long count) {
        return count(count, TASKS, "tasks");
    }

    public static int nodes(long count) {
        return count(count, NODES, "nodes");
    }

    /** The costs or sizes of a formal problem. */
    public static int numbers(long count) {
        return count(count, NUMBERS, "numbers");
    }

    public static int items(long count) {
        return count(count, TASKS, "items");
    }

    /** How deep a reader has recursed, so that no file can overflow the stack. */
    public static int nesting(int depth) {
        if (depth > NESTING) {
            throw new InputException("the nesting is past the limit of " + NESTING + "; flatten it");
        }
        return depth;
    }

    /** The refusal of something that would have to be held whole. */
    public static InputException tooLong(String what, int characters) {
        return new InputException(String.format(
                Locale.ROOT,
                "%s is past the limit of %,d characters; shorten it, or check the file's format",
                what,
                characters));
    }

    private static int count(long count, int limit, String what) {
        if (count > limit) {
            throw new InputException(
                    String.format(Locale.ROOT, "%,d %s are past the limit of %,d; use fewer", count, what, limit));
        }
        return (int) (count >= 0 ? count : nonNegative(count, "the number of " + what));
    }

    public static long time(long millis, String what) {
        if (millis > MILLIS) {
            throw new InputException(what + " is " + Amounts.time(millis)
                    + ", past the limit of ten years; count times from the start of the scenario");
        }
        return nonNegative(millis, what);
    }

    public static long nonNegative(long value, String what) {
        if (value < 0) {
            throw new InputException(what + " is " + value + "; it must be 0 or more");
        }
        return value;
    }

    public static long positive(long value, String what) {
        if (value <= 0) {
            throw new InputException(what + " is " + value + "; it must be more than 0");
        }
        return value;
    }

    public static BigDecimal nonNegative(BigDecimal value, String what) {
        if (value.signum() < 0) {
            throw new InputException(what + " is " + value + "; it must be 0 or more");
        }
        return value;
    }
}
