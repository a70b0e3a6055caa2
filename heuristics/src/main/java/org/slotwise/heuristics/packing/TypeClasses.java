package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slotwise.model.Buckets;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/** Bin types that differ only in name, merged into one with their supplies added, so that no search tells them apart. */
final class TypeClasses {
    private final PackingProblem original;
    private final int[][] members;

    TypeClasses(PackingProblem original) {
        this.original = original;
        Map<LongList, Integer> numbers = new HashMap<>();
        int[] classOf = new int[original.types()];
        Arrays.setAll(classOf, type -> {
            LongArrayList key = LongArrayList.wrap(original.capacities().copyOf(type));
            key.add(original.cost(type));
            return numbers.computeIfAbsent(key, any -> numbers.size());
        });
        members = Buckets.of(classOf.length, numbers.size(), type -> classOf[type]);
    }

    PackingProblem merged() {
        if (members.length == original.types()) {
            return original;
        }
        int[] supplies = Arrays.stream(members)
                .mapToInt(types -> (int) Math.min(
                        original.items(),
                        Arrays.stream(types).mapToLong(original::usable).sum()))
                .toArray();
        return original.withTypes(
                Arrays.stream(members).mapToInt(types -> types[0]).toArray(), supplies);
    }

    /** A packing of the merged problem, in the original's types. */
    Packing split(Packing packing) {
        int[] member = new int[members.length];
        int[] used = new int[original.types()];
        List<Packing.Bin> bins = new ArrayList<>();
        for (Packing.Bin bin : packing.bins()) {
            int[] types = members[bin.type()];
            while (used[types[member[bin.type()]]] == original.usable(types[member[bin.type()]])) {
                member[bin.type()]++;
            }
            int type = types[member[bin.type()]];
            used[type]++;
            bins.add(type == bin.type() ? bin : new Packing.Bin(type, bin.items()));
        }
        return new Packing(bins);
    }
}
