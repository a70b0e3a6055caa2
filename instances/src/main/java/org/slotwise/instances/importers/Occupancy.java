package org.slotwise.instances.importers;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/** How many tasks ran at each moment. */
final class Occupancy {
    /** Each is twice a time, plus 1 for a start, so that ends sort first. */
    private final LongArrayList events = new LongArrayList();

    void add(long from, long to) {
        events.add(2 * from + 1);
        events.add(2 * Math.max(to, from + 1));
    }

    int count() {
        return events.size() / 2;
    }

    private long[] sorted() {
        return events.longStream().sorted().toArray();
    }

    int peak() {
        int peak = 0;
        int running = 0;
        for (long event : sorted()) {
            running += event % 2 == 1 ? 1 : -1;
            peak = Math.max(peak, running);
        }
        return peak;
    }

    /** For any moment, how long at least so many tasks had been running until then. */
    LongUnaryOperator timeWith(long tasks) {
        long[] sorted = sorted();
        long[] until = new long[sorted.length];
        BitSet full = new BitSet();
        int running = 0;
        for (int i = 0; i < sorted.length; i++) {
            until[i] = i == 0 ? 0 : until[i - 1] + (full.get(i - 1) ? sorted[i] / 2 - sorted[i - 1] / 2 : 0);
            running += sorted[i] % 2 == 1 ? 1 : -1;
            full.set(i, running >= tasks);
        }
        return moment -> {
            int found = Arrays.binarySearch(sorted, 2 * moment);
            int last = found >= 0 ? found : -found - 2;
            return last < 0 ? 0 : until[last] + (full.get(last) ? moment - sorted[last] / 2 : 0);
        };
    }
}
