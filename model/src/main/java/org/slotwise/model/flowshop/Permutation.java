package org.slotwise.model.flowshop;

import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;

/** The jobs of a flow shop, in the order in which every stage takes them. */
public record Permutation(IntList order) {
    public Permutation {
        order = new IntImmutableList(order);
    }

    public static Permutation of(int... order) {
        return new Permutation(IntList.of(order));
    }
}
