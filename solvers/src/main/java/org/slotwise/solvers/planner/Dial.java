package org.slotwise.solvers.planner;

import org.optaplanner.core.api.domain.entity.PlanningEntity;
import org.optaplanner.core.api.domain.variable.PlanningVariable;
import org.slotwise.heuristics.engine.Encoding;

/** The planning entity for one gene of an {@link Encoding}. */
@PlanningEntity
public class Dial {
    @PlanningVariable(valueRangeProviderRefs = "levels")
    Integer level = Encoding.LEVELS / 2;

    /** For OptaPlanner's cloning. */
    public Dial() {}
}
