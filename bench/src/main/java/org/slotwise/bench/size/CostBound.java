package org.slotwise.bench.size;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;
import org.slotwise.solvers.ortools.OrTools;

/** The cheapest whole numbers of nodes that meet the {@link Needs}, as a MIP in CP-SAT. Supplies round up and prices down, so it is a bound. */
final class CostBound {
    private static final long WHOLE = 1_000_000_000L;
    private static final int DECIMALS = 6;
    private static final long EFFORT = 4_000_000;

    private CostBound() {}

    /** Empty if no fleet meets them. */
    static Optional<BigDecimal> of(Market market, Needs needs) {
        CpModel model = OrTools.newModel();
        IntVar[] counts = market.offers().stream()
                .map(offer -> model.newIntVar(offer.least(), offer.most(), ""))
                .toArray(IntVar[]::new);
        for (double[] row : needs.rows()) {
            model.addGreaterOrEqual(
                    LinearExpr.weightedSum(
                            counts,
                            Arrays.stream(row)
                                    .mapToLong(supply -> (long) Math.ceil(supply * WHOLE * (1 + 1e-6)))
                                    .toArray()),
                    WHOLE);
        }
        Goal cost = new Goal(1);
        IntStream.range(0, counts.length)
                .forEach(type -> cost.add(
                        counts[type],
                        market.offers().get(type).most(),
                        market.offers()
                                .get(type)
                                .price()
                                .setScale(DECIMALS, RoundingMode.DOWN)
                                .unscaledValue()));
        cost.minimise(model, BigInteger.ZERO, null);
        CpSat.Ending ending = CpSat.solve(
                model,
                Meter.start(Settings.ofEffort(EFFORT)),
                1,
                1,
                parameters -> parameters.setLinearizationLevel(2).setCpModelPresolve(false),
                value -> {});
        return ending.status() == CpSolverStatus.INFEASIBLE
                ? Optional.empty()
                : Optional.of(Amounts.plain(new BigDecimal(
                                ending.hasSolution() ? cost.units(ending.bound()) : BigInteger.ZERO, DECIMALS))
                        .max(market.cost(market.least()))
                        .max(dearestNeed(market, needs)));
    }

    /** Each need alone, met by the type that supplies it cheapest, and by at least one node. It holds however little the MIP proves. */
    private static BigDecimal dearestNeed(Market market, Needs needs) {
        double cost = needs.rows().stream()
                .mapToDouble(row -> IntStream.range(0, row.length)
                        .filter(type -> row[type] > 0)
                        .mapToDouble(type -> market.price(type) / Math.min(1, row[type]))
                        .min()
                        .orElse(0))
                .max()
                .orElse(0);
        return Amounts.plain(BigDecimal.valueOf(cost * (1 - 2e-6)).setScale(DECIMALS, RoundingMode.DOWN));
    }
}
