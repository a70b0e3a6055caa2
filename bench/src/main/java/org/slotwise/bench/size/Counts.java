package org.slotwise.bench.size;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;

/** A fleet: how many nodes of each offer. */
public record Counts(IntList nodes) {
    public Counts {
        nodes = new IntImmutableList(nodes);
    }

    public static Counts of(IntStream nodes) {
        return new Counts(IntArrayList.toList(nodes));
    }

    public int get(int offer) {
        return nodes.getInt(offer);
    }

    public Counts with(int offer, int count) {
        IntArrayList changed = new IntArrayList(nodes);
        changed.set(offer, count);
        return new Counts(changed);
    }

    public long total() {
        return nodes.intStream().asLongStream().sum();
    }

    /** The offers of which it has any. */
    public IntStream used() {
        return IntStream.range(0, nodes.size()).filter(offer -> get(offer) > 0);
    }
}
