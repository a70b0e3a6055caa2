package org.slotwise.bench.size;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Status;
import org.slotwise.simulator.Distribution;

/**
 * The answer of a {@link Sizer}.
 *
 * @param choice null if no fleet was found
 * @param bound no fleet that passes costs less for an hour
 * @param why for each type in the fleet, what happens with one node fewer
 * @param beside other fleets to compare it with, by what they are
 * @param chance of meeting all deadlines under noise, on fresh draws
 * @param runs the plans that were made or simulated
 */
public record Sizing(
        Status status,
        String reason,
        @Nullable Choice choice,
        @Nullable BigDecimal bound,
        Map<String, String> why,
        Map<String, Trial> beside,
        Distribution.@Nullable Estimate chance,
        int runs) {
    /** A fleet, and its checked plan. */
    public record Choice(Counts fleet, Plan witness, Map<String, Number> metrics) {}

    static Sizing none(Status status, String reason, @Nullable BigDecimal bound, int runs) {
        return new Sizing(status, reason, null, bound, Map.of(), Map.of(), null, runs);
    }
}
