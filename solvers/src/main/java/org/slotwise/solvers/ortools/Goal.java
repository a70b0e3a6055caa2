package org.slotwise.solvers.ortools;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sum to minimise, in a problem's whole units. If it could pass what CP-SAT reports exactly, all coefficients are
 * halved, rounding down, until it cannot. No term is negative, so a bound on that sum is still a bound.
 */
public final class Goal {
    private final List<Term> terms = new ArrayList<>();
    private final BigInteger scale;
    private int halvings;

    private record Term(LinearArgument variable, long most, BigInteger coefficient) {}

    /** One of the sum stands for so many units. */
    public Goal(long scale) {
        this.scale = BigInteger.valueOf(scale);
    }

    /** Adds a variable that lies between 0 and {@code most}. */
    public void add(LinearArgument variable, long most, BigInteger coefficient) {
        if (coefficient.signum() > 0) {
            terms.add(new Term(variable, most, coefficient));
        }
    }

    /** Makes it the model's objective. Where it is exact, solutions must also lie within the given units. */
    public void minimise(CpModel model, BigInteger atLeast, @Nullable BigInteger atMost) {
        BigInteger largest = terms.stream()
                .map(t -> t.coefficient().multiply(BigInteger.valueOf(Math.max(1, t.most()))))
                .reduce(BigInteger.ZERO, BigInteger::add);
        halvings = Math.max(0, largest.bitLength() - Long.numberOfTrailingZeros(CpSat.EXACT_OBJECTIVE));
        LinearExprBuilder sum = LinearExpr.newBuilder();
        terms.forEach(term -> sum.addTerm(
                term.variable(), term.coefficient().shiftRight(halvings).longValueExact()));
        model.minimize(sum);
        if (halvings == 0) {
            BigInteger highest = atMost == null ? largest : atMost.divide(scale).min(largest);
            model.addLinearConstraint(
                    sum, atLeast.divide(scale).min(highest).longValueExact(), highest.longValueExact());
        }
    }

    /** The units that CP-SAT's bound proves. */
    public BigInteger units(double bound) {
        // A whole objective has a whole bound, give or take the solver's floating point.
        return BigInteger.valueOf(Double.isFinite(bound) ? Math.max(0, Math.round(bound)) : 0)
                .shiftLeft(halvings)
                .multiply(scale);
    }
}
