package org.slotwise.model.cluster.scenario;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;

/** An amount for each task of a stage: one for all of them, or a list. */
public final class PerTask {
    public static final PerTask ZERO = all(0);

    /** Null if one value stands for all, which saves a million small stages as many arrays. */
    private final long @Nullable [] values;

    private final long least;
    private final long most;
    private final long sum;

    private PerTask(long @Nullable [] values, long least, long most, long sum) {
        this.values = values;
        this.least = Limits.nonNegative(least, "an amount");
        this.most = most;
        this.sum = sum;
    }

    public static PerTask all(long value) {
        return new PerTask(null, value, value, value);
    }

    public static PerTask each(long... values) {
        long smallest = Limits.NONE;
        long largest = 0;
        long total = 0;
        for (long value : values) {
            smallest = Math.min(smallest, value);
            largest = Math.max(largest, value);
            total = Exact.add(total, Math.max(0, value));
        }
        return new PerTask(values.clone(), smallest, largest, total);
    }

    /** A list, or one value if they are all the same. */
    public static PerTask of(long[] values) {
        return Arrays.stream(values).allMatch(value -> value == values[0]) ? all(values[0]) : each(values);
    }

    public long get(int task) {
        return values != null ? values[task] : most;
    }

    public PerTask map(LongUnaryOperator change) {
        if (values != null) {
            return each(Arrays.stream(values).map(change).toArray());
        }
        long changed = change.applyAsLong(most);
        return changed == most ? this : all(changed);
    }

    public long least() {
        return least;
    }

    public long most() {
        return most;
    }

    /** The length of the list, if it is one. */
    public OptionalInt length() {
        return values != null ? OptionalInt.of(values.length) : OptionalInt.empty();
    }

    /** The sum over so many tasks; it saturates. */
    public long total(int tasks) {
        return values != null ? sum : Exact.multiply(most, tasks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PerTask that && most == that.most && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return values != null ? Arrays.hashCode(values) : Long.hashCode(most);
    }

    @Override
    public String toString() {
        return values != null ? Arrays.toString(values) : Long.toString(most);
    }
}
