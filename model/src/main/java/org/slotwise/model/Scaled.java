package org.slotwise.model;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Decimals as whole numbers of one common unit, a power of ten. Nothing is rounded: what does not fit is refused. */
public final class Scaled {
    /** Stands where there is no number. */
    public static final long ABSENT = Long.MIN_VALUE;

    private static final int MOST_DECIMALS = 18;

    private final long[] values;
    private final int decimals;

    private Scaled(long[] values, int decimals) {
        this.values = values;
        this.decimals = decimals;
    }

    /** Whole numbers. */
    public static Scaled of(long... values) {
        for (long value : values) {
            if (value != ABSENT && Math.abs(value) > Limits.SUM) {
                throw tooLarge(BigDecimal.valueOf(value), 0);
            }
        }
        return new Scaled(values.clone(), 0);
    }

    public static Builder builder() {
        return new Builder();
    }

    public int size() {
        return values.length;
    }

    public long get(int index) {
        return values[index];
    }

    /** The values themselves, shared for speed: they must not be changed. */
    public long[] array() {
        return values;
    }

    public int decimals() {
        return decimals;
    }

    /** So many units as a decimal. */
    public BigDecimal decimal(long units) {
        return decimal(BigInteger.valueOf(units));
    }

    public BigDecimal decimal(BigInteger units) {
        return Amounts.plain(new BigDecimal(units, decimals));
    }

    /** The same numbers in the finer of the two units. */
    public Scaled alignedWith(Scaled other) {
        if (other.decimals <= decimals) {
            return this;
        }
        long[] finer = values.clone();
        refine(finer, finer.length, decimals, other.decimals);
        return new Scaled(finer, other.decimals);
    }

    /** The numbers at the given indices, in the same unit; -1 gives 0. */
    public Scaled select(IntStream indices) {
        return new Scaled(
                indices.mapToLong(index -> index < 0 ? 0 : values[index]).toArray(), decimals);
    }

    /** Other numbers of this unit. The array is kept. */
    public Scaled inSameUnit(long[] units) {
        return new Scaled(units, decimals);
    }

    /** Refuses a negative number, naming its place. */
    public Scaled nonNegative(IntFunction<String> place) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] < 0) {
                Limits.nonNegative(decimal(values[i]), place.apply(i));
            }
        }
        return this;
    }

    /** Refuses a sum of these numbers that is past the limit. */
    public long requireSum(long units, String what) {
        if (units > Limits.SUM) {
            throw new InputException(what + " add up to more than the limit of 2^61" + advice(decimals));
        }
        return units;
    }

    private static void refine(long[] values, int count, int from, int to) {
        long factor = BigInteger.TEN.pow(to - from).longValueExact();
        for (int i = 0; i < count; i++) {
            if (values[i] != ABSENT && Exact.multiply(Math.abs(values[i]), factor) > Limits.SUM) {
                throw tooLarge(BigDecimal.valueOf(values[i], from), to);
            }
            values[i] *= values[i] == ABSENT ? 1 : factor;
        }
    }

    private static InputException tooLarge(BigDecimal value, int decimals) {
        return new InputException(
                Amounts.plain(value).toPlainString() + " is past the limit of 2^61" + advice(decimals));
    }

    private static String advice(int decimals) {
        return decimals == 0
                ? "; use a larger unit"
                : " in units of the finest number, which has " + decimals + " decimals; round the numbers to fewer";
    }

    /** Collects numbers, making the unit finer as they need. */
    public static final class Builder {
        private final LongArrayList values = new LongArrayList();
        private int decimals;

        private Builder() {}

        public Builder add(BigDecimal value) {
            int needed = value.scale() <= decimals
                    ? decimals
                    : Math.max(decimals, value.stripTrailingZeros().scale());
            if (needed > MOST_DECIMALS) {
                throw new InputException(
                        value + " has more than the limit of " + MOST_DECIMALS + " decimals; round it");
            }
            if (needed > decimals) {
                refine(values.elements(), values.size(), decimals, needed);
                decimals = needed;
            }
            BigDecimal units = value.movePointRight(decimals);
            if (units.abs().compareTo(BigDecimal.valueOf(Limits.SUM)) > 0) {
                throw tooLarge(value, decimals);
            }
            return addUnits(units.longValue());
        }

        public Builder addAbsent() {
            return addUnits(ABSENT);
        }

        private Builder addUnits(long units) {
            Limits.numbers(values.size() + 1L);
            values.add(units);
            return this;
        }

        public int size() {
            return values.size();
        }

        public Scaled build() {
            return new Scaled(values.toLongArray(), decimals);
        }
    }
}
