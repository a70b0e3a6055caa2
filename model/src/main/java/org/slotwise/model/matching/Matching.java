package org.slotwise.model.matching;

import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongImmutableList;
import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/**
 * A column for each row, or {@link #UNMATCHED}.
 *
 * @param prices a proof that it is optimal, if the solver gives one
 */
public record Matching(IntList columns, @Nullable Prices prices) {
    public static final int UNMATCHED = -1;

    public Matching {
        columns = new IntImmutableList(columns);
    }

    public static Matching of(int... columns) {
        return new Matching(IntList.of(columns), null);
    }

    public int column(int row) {
        return columns.getInt(row);
    }

    /**
     * The LP's dual, in the costs' units. No pair costs less than its row's price plus its column's, and the prices of
     * all rows and places add up to the matching's cost. The side that is not all used has no positive price.
     */
    public record Prices(LongList rows, LongList columns) {
        public Prices {
            rows = new LongImmutableList(rows);
            columns = new LongImmutableList(columns);
        }
    }
}
