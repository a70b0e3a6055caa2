package org.slotwise.model.flowshop;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The optimal order on two stages (Johnson, 1954), in O(n log n). */
public final class JohnsonRule {
    private JohnsonRule() {}

    /** Jobs that are quicker on the first stage, by rising time there; then the others, by falling time on the second. */
    public static int[] order(int jobs, IntToLongFunction first, IntToLongFunction second) {
        long[] keys = new long[jobs];
        Arrays.setAll(keys, job -> {
            long early = first.applyAsLong(job);
            long late = second.applyAsLong(job);
            return early < late ? early : Long.MAX_VALUE - late;
        });
        int[] order = IntStream.range(0, jobs).toArray();
        LongArrays.radixSortIndirect(order, keys, true);
        return order;
    }
}
