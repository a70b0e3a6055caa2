package org.slotwise.solvers.planner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.optaplanner.core.api.domain.solution.PlanningEntityCollectionProperty;
import org.optaplanner.core.api.domain.solution.PlanningScore;
import org.optaplanner.core.api.domain.solution.PlanningSolution;
import org.optaplanner.core.api.domain.solution.ProblemFactCollectionProperty;
import org.optaplanner.core.api.domain.valuerange.ValueRangeProvider;
import org.optaplanner.core.api.score.buildin.hardmediumsoftlong.HardMediumSoftLongScore;

/** The planning solution. Hard: what overflows. Medium: worth less prices. Soft: how unevenly holders are filled. */
@PlanningSolution
public class Loading {
    @ProblemFactCollectionProperty
    @ValueRangeProvider(id = "holders")
    List<Holder> holders = List.of();

    @PlanningEntityCollectionProperty
    List<Piece> pieces = List.of();

    @PlanningScore
    @Nullable
    HardMediumSoftLongScore score;

    /** For OptaPlanner's cloning. */
    public Loading() {}

    public Loading(List<Holder> holders, List<Piece> pieces) {
        this.holders = new ArrayList<>(holders);
        this.pieces = new ArrayList<>(pieces);
    }

    /** In the order in which they were given. */
    public List<Piece> getPieces() {
        return pieces;
    }
}
