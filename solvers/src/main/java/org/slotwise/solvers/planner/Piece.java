package org.slotwise.solvers.planner;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;
import org.optaplanner.core.api.domain.entity.PlanningEntity;
import org.optaplanner.core.api.domain.variable.PlanningVariable;

/** The planning entity. */
@PlanningEntity
public class Piece {
    int item;
    long[] size = LongArrays.EMPTY_ARRAY;
    long worth;

    @PlanningVariable(valueRangeProviderRefs = "holders")
    @Nullable
    Holder holder;

    /** For OptaPlanner's cloning. */
    public Piece() {}

    public Piece(int item, long[] size, long worth, Holder holder) {
        this.item = item;
        this.size = size.clone();
        this.worth = worth;
        this.holder = holder;
    }

    public int holderNumber() {
        return requireNonNull(holder).number;
    }
}
