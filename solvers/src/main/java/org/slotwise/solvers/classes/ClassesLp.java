package org.slotwise.solvers.classes;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.MaxIter;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.solvers.ortools.OrTools;

/**
 * The LP and its dual, over the arriving classes. Each class's row is divided by what the class would reach with all
 * servers to itself, and the factor by the least of those, so that all numbers lie between 0 and 1.
 */
final class ClassesLp {
    private static final int MOST_PIVOTS = 20_000;

    private final ClassesProblem problem;
    private final int[] classes;
    private final int servers;
    private final double[] alone;
    private final double[] need;

    ClassesLp(ClassesProblem problem) {
        this.problem = problem;
        classes = problem.arriving();
        servers = problem.servers().size();
        alone = Arrays.stream(classes)
                .mapToDouble(c -> IntStream.range(0, servers)
                        .mapToDouble(s -> problem.factorOn(c, s))
                        .sum())
                .toArray();
        double least = Arrays.stream(alone).min().orElseThrow();
        need = Arrays.stream(alone)
                .map(factor -> factor == 0 ? 1 : least / factor)
                .toArray();
    }

    long size() {
        return (long) classes.length * servers;
    }

    double service(int row, int server) {
        return alone[row] == 0 ? 0 : problem.factorOn(classes[row], server) / alone[row];
    }

    double need(int row) {
        return need[row];
    }

    /** Shares are given row by row, and the dual's weights by row. */
    Outcome<Shares> outcome(IntToDoubleFunction share, IntToDoubleFunction dual, boolean optimal) {
        double[] weights = new double[problem.classes().size()];
        for (int row = 0; row < classes.length; row++) {
            weights[classes[row]] = Math.abs(dual.applyAsDouble(row)) * need[row];
        }
        return problem.outcome(shares(share), weights, optimal);
    }

    double[][] shares(IntToDoubleFunction share) {
        double[][] shares = new double[problem.classes().size()][servers];
        for (int s = 0; s < servers; s++) {
            double used = 0;
            for (int row = 0; row < classes.length; row++) {
                shares[classes[row]][s] = Math.max(0, share.applyAsDouble(row * servers + s));
                used += shares[classes[row]][s];
            }
            for (int row = 0; row < classes.length && used > 1; row++) {
                shares[classes[row]][s] /= used;
            }
        }
        return shares;
    }

    /** Every server shared by need: the answer when there is no time for a better one. */
    Outcome<Shares> even() {
        double total = Arrays.stream(need).sum();
        return outcome(i -> need[i / servers] / total, row -> 1, false);
    }

    Outcome<Shares> byGlop(Meter meter) {
        MPSolver lp = OrTools.newLp();
        try {
            lp.setSolverSpecificParametersAsString(
                    "primal_feasibility_tolerance: 1e-11 dual_feasibility_tolerance: 1e-11");
            MPVariable factor = lp.makeNumVar(0, Double.POSITIVE_INFINITY, "");
            MPVariable[] shares = lp.makeNumVarArray((int) size(), 0, Double.POSITIVE_INFINITY);
            List<MPConstraint> served = Stream.generate(() -> lp.makeConstraint(0, Double.POSITIVE_INFINITY))
                    .limit(classes.length)
                    .toList();
            List<MPConstraint> whole = Stream.generate(() -> lp.makeConstraint(Double.NEGATIVE_INFINITY, 1))
                    .limit(servers)
                    .toList();
            for (int i = 0; i < shares.length; i++) {
                served.get(i / servers).setCoefficient(shares[i], service(i / servers, i % servers));
                whole.get(i % servers).setCoefficient(shares[i], 1);
            }
            IntStream.range(0, classes.length).forEach(row -> served.get(row).setCoefficient(factor, -need[row]));
            lp.objective().setCoefficient(factor, 1);
            lp.objective().setMaximization();
            return OrTools.solve(lp, meter)
                    ? outcome(
                            i -> shares[i].solutionValue(),
                            row -> served.get(row).dualValue(),
                            true)
                    : even();
        } finally {
            lp.delete();
        }
    }

    /** That solver reports no dual, so the dual is solved as an LP of its own. */
    Outcome<Shares> bySimplex() {
        int factor = (int) size();
        List<LinearConstraint> primal = new ArrayList<>();
        List<LinearConstraint> dual = new ArrayList<>();
        IntStream.range(0, classes.length)
                .forEach(row -> primal.add(atMost(
                        factor + 1,
                        i -> i == factor ? need[row] : i / servers == row ? -service(row, i % servers) : 0,
                        0)));
        IntStream.range(0, servers)
                .forEach(s -> primal.add(atMost(factor + 1, i -> i < factor && i % servers == s ? 1 : 0, 1)));
        // The dual, scaled so that the servers' prices add up to 1: the classes' prices then make the most of their
        // needs.
        int width = classes.length + servers;
        IntStream.range(0, factor)
                .forEach(i -> dual.add(atMost(
                        width,
                        v -> v == i / servers ? service(v, i % servers) : v == classes.length + i % servers ? -1 : 0,
                        0)));
        dual.add(atMost(width, v -> v >= classes.length ? 1 : 0, 1));
        try {
            double[] shares = maximise(factor + 1, i -> i == factor ? 1 : 0, primal);
            double[] prices = maximise(width, v -> v < classes.length ? need[v] : 0, dual);
            return outcome(i -> shares[i], row -> prices[row], true);
        } catch (MathIllegalStateException e) {
            return new Outcome.GaveUp<>("the simplex cycled or lost its precision; use the solver glop", null);
        }
    }

    /** Whether some class can run nowhere, so that the factor is 0 whatever the shares. */
    boolean isStuck() {
        return Arrays.stream(alone).anyMatch(factor -> factor == 0);
    }

    private static LinearConstraint atMost(int width, IntToDoubleFunction coefficient, double limit) {
        return new LinearConstraint(
                IntStream.range(0, width).mapToDouble(coefficient).toArray(), Relationship.LEQ, limit);
    }

    private static double[] maximise(int width, IntToDoubleFunction gain, List<LinearConstraint> constraints) {
        return new SimplexSolver(1e-10, 10, 1e-12)
                .optimize(
                        new MaxIter(MOST_PIVOTS),
                        new LinearObjectiveFunction(
                                IntStream.range(0, width).mapToDouble(gain).toArray(), 0),
                        new LinearConstraintSet(constraints),
                        GoalType.MAXIMIZE,
                        new NonNegativeConstraint(true),
                        PivotSelectionRule.DANTZIG)
                .getPoint();
    }
}
