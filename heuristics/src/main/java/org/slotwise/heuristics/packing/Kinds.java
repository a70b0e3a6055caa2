package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.packing.PackingProblem;

/** The items grouped by size, the largest kind first. */
public final class Kinds {
    private final int[] kindOf;
    private final int[][] items;

    public Kinds(PackingSpace space) {
        Map<LongList, Integer> numbers = new HashMap<>();
        kindOf = new int[space.problem().items()];
        for (int item : space.decreasing()) {
            kindOf[item] = numbers.computeIfAbsent(
                    LongArrayList.wrap(space.problem().sizes().copyOf(item)), size -> numbers.size());
        }
        items = Buckets.of(kindOf.length, numbers.size(), item -> kindOf[item]);
    }

    /** How many different sizes the items have. */
    public static long count(PackingProblem problem) {
        return IntStream.range(0, problem.items())
                .mapToObj(item -> LongArrayList.wrap(problem.sizes().copyOf(item)))
                .distinct()
                .count();
    }

    public int count() {
        return items.length;
    }

    public int of(int item) {
        return kindOf[item];
    }

    /** It must not be changed. */
    public int[] items(int kind) {
        return items[kind];
    }

    /** One item of the kind. */
    public int sample(int kind) {
        return items[kind][0];
    }

    /** Opens a bin of the type with so many of each kind, or as many as are left; {@code used} counts those taken. */
    public void pack(Bins bins, int type, IntList kinds, int[] used) {
        int bin = bins.open(type);
        kinds.forEach(kind -> {
            if (used[kind] < items[kind].length) {
                bins.put(items[kind][used[kind]++], bin);
            }
        });
    }
}
