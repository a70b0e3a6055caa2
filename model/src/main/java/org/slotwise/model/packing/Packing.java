package org.slotwise.model.packing;

import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/** The bins that are used. */
public record Packing(List<Bin> bins) {
    public Packing {
        bins = List.copyOf(bins);
    }

    public record Bin(int type, IntList items) {
        public Bin {
            items = new IntImmutableList(items);
        }
    }
}
