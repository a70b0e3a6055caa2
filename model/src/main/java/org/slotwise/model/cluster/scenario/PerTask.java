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

    private final long[] values;
    private final boolean listed;
    private final long least;
    private final long most;
    private final long sum;

    private PerTask(long[] values, boolean listed) {
        this.values = values;
        this.listed = listed;
        long smallest = Limits.NONE;
        long largest = 0;
        long total = 0;
        for (long value : values) {
            smallest = Math.min(smallest, value);
            largest = Math.max(largest, value);
            total = Exact.add(total, Math.max(0, value));
        }
        least = Limits.nonNegative(smallest, "an amount");
        most = largest;
        sum = total;
    }

    public static PerTask all(long value) {
        return new PerTask(new long[] {value}, false);
    }

    public static PerTask each(long... values) {
        return new PerTask(values.clone(), true);
    }

    /** A list, or one value if they are all the same. */
    public static PerTask of(long[] values) {
        return Arrays.stream(values).allMatch(value -> value == values[0]) ? all(values[0]) : each(values);
    }

    public long get(int task) {
        return listed ? values[task] : most;
    }

    public PerTask map(LongUnaryOperator change) {
        return new PerTask(Arrays.stream(values).map(change).toArray(), listed);
    }

    public long least() {
        return least;
    }

    public long most() {
        return most;
    }

    /** The length of the list, if it is one. */
    public OptionalInt length() {
        return listed ? OptionalInt.of(values.length) : OptionalInt.empty();
    }

    /** The sum over so many tasks; it saturates. */
    public long total(int tasks) {
        return listed ? sum : Exact.multiply(most, tasks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PerTask that && listed == that.listed && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return listed ? Arrays.toString(values) : Long.toString(most);
    }
}
