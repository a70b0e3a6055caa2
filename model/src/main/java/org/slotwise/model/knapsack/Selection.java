package org.slotwise.model.knapsack;

import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;

/** The items in the knapsack. */
public record Selection(IntList items) {
    public Selection {
        items = new IntImmutableList(items);
    }
}
