package org.slotwise.solvers.packing;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Meter;
import org.slotwise.solvers.ortools.OrTools;

/** The LP over known fillings, in GLOP: cover each kind's demand, within each type's supply. Costs are scaled to 1. */
final class Master implements AutoCloseable {
    /** What it costs to leave an item out, so that the LP is always feasible. */
    private static final double SHORTFALL = 100;

    private final MPSolver lp = OrTools.newLp();
    private final PackingProblem problem;
    private final MPConstraint[] covers;
    private final MPConstraint[] supplies;
    private final List<Filling> fillings = new ArrayList<>();
    private final List<MPVariable> uses = new ArrayList<>();
    private final Set<Filling> known = new HashSet<>();
    private final double unit;

    /** A bin's type, and the kind of each of its items in rising order. */
    record Filling(int type, IntList kinds) {}

    Master(PackingProblem problem, int kinds) {
        this.problem = problem;
        unit = Math.max(
                1,
                IntStream.range(0, problem.types())
                        .mapToLong(problem::cost)
                        .max()
                        .orElse(1));
        // Presolve would throw the basis away between solves.
        lp.setSolverSpecificParametersAsString("use_preprocessing: false use_scaling: false");
        covers = Stream.generate(lp::makeConstraint).limit(kinds).toArray(MPConstraint[]::new);
        supplies = Stream.generate(lp::makeConstraint).limit(problem.types()).toArray(MPConstraint[]::new);
        for (MPConstraint cover : covers) {
            MPVariable shortfall = lp.makeNumVar(0, Double.POSITIVE_INFINITY, "");
            cover.setCoefficient(shortfall, 1);
            lp.objective().setCoefficient(shortfall, SHORTFALL);
        }
        lp.objective().setMinimization();
    }

    /** The units of cost in one of the LP's. */
    double unit() {
        return unit;
    }

    /** Returns whether the filling is new. */
    boolean add(int type, IntList kinds) {
        Filling filling =
                new Filling(type, IntArrayList.wrap(kinds.intStream().sorted().toArray()));
        if (!known.add(filling)) {
            return false;
        }
        MPVariable use = lp.makeNumVar(0, Double.POSITIVE_INFINITY, "");
        Int2IntOpenHashMap copies = new Int2IntOpenHashMap();
        kinds.forEach(kind -> copies.addTo(kind, 1));
        filling.kinds().intStream().distinct().forEach(kind -> covers[kind].setCoefficient(use, copies.get(kind)));
        supplies[type].setCoefficient(use, 1);
        lp.objective().setCoefficient(use, problem.cost(type) / unit);
        fillings.add(filling);
        uses.add(use);
        return true;
    }

    void require(int[] demand, int[] supply) {
        IntStream.range(0, covers.length)
                .forEach(kind -> covers[kind].setBounds(demand[kind], Double.POSITIVE_INFINITY));
        IntStream.range(0, supplies.length)
                .forEach(type -> supplies[type].setBounds(Double.NEGATIVE_INFINITY, supply[type]));
    }

    /** Returns whether it was solved in time. */
    boolean solve(Meter meter) {
        boolean solved = OrTools.solve(lp, meter);
        return meter.spend(1 + uses.size() + (solved ? lp.iterations() * covers.length / 10 : 0)) && solved;
    }

    double value() {
        return lp.objective().value();
    }

    double[] prices() {
        return Arrays.stream(covers)
                .mapToDouble(cover -> Math.max(0, cover.dualValue()))
                .toArray();
    }

    /** By type, what a filling must be worth to lower the LP's cost. */
    double[] thresholds() {
        return IntStream.range(0, supplies.length)
                .mapToDouble(type -> problem.cost(type) / unit - supplies[type].dualValue() + 1e-7)
                .toArray();
    }

    /** How often the LP uses each of the {@link #fillings}. */
    double[] uses() {
        return uses.stream().mapToDouble(MPVariable::solutionValue).toArray();
    }

    List<Filling> fillings() {
        return fillings;
    }

    @Override
    public void close() {
        lp.delete();
    }
}
