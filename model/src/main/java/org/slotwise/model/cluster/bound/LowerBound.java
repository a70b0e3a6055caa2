package org.slotwise.model.cluster.bound;

import java.math.BigInteger;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Scoring;

/** The best bound that the relaxations give, in the {@link Scoring}'s units, on plans that are not late. */
public final class LowerBound {
    private LowerBound() {}

    public static BigInteger of(Analysis analysis, Scoring scoring) {
        BigInteger units = switch (scoring.objective()) {
            case MAKESPAN -> BigInteger.valueOf(MakespanBound.withFetches(analysis));
            case RESPONSE, TARDINESS, MISSES -> JobSumBound.of(analysis, scoring);
            case COST, ENERGY -> NodeSumBound.of(analysis, scoring);
        };
        BigInteger grain =
                BigInteger.valueOf(scoring.objective() == Objective.MISSES ? 1 : TimeGrain.of(analysis.instance()));
        return Exact.ceilDiv(units, grain).multiply(grain);
    }
}
