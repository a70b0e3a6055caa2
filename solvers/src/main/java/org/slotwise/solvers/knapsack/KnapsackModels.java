package org.slotwise.solvers.knapsack;

import com.google.ortools.algorithms.KnapsackSolver;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.LinearExpr;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.heuristics.knapsack.KnapsackSpace;
import org.slotwise.model.Exact;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;
import org.slotwise.solvers.ortools.OrTools;
import org.slotwise.solvers.planner.Holder;
import org.slotwise.solvers.planner.Loading;
import org.slotwise.solvers.planner.Piece;
import org.slotwise.solvers.planner.Planner;

/** The knapsack in CP-SAT, in OR-Tools' own branch and bound, and in OptaPlanner. */
final class KnapsackModels {
    private KnapsackModels() {}

    static Tactic<KnapsackSpace, Costed<Selection>> cpSat(int workers) {
        return turn -> {
            KnapsackSpace space = turn.space();
            KnapsackProblem problem = space.problem();
            CpModel model = OrTools.newModel();
            int[] items = space.byRatio();
            Costed<Selection> known = turn.best().orElseThrow();
            IntSet hinted = new IntOpenHashSet(known.solution().items());
            BoolVar[] taken = new BoolVar[items.length];
            Goal leftOut = new Goal(1);
            for (int i = 0; i < items.length; i++) {
                taken[i] = model.newBoolVar("");
                model.addHint(taken[i], hinted.contains(items[i]));
                leftOut.add(taken[i].not(), 1, BigInteger.valueOf(problem.profit(items[i])));
            }
            for (int d = 0; d < problem.dimensions(); d++) {
                model.addLessOrEqual(LinearExpr.weightedSum(taken, sizes(space, d)), problem.capacity()[d]);
            }
            long neverTaken = problem.totalProfit()
                    - Arrays.stream(items).mapToLong(problem::profit).sum();
            leftOut.minimise(model, BigInteger.ZERO, BigInteger.valueOf(known.cost() - neverTaken));
            CpSat.Ending ending = CpSat.solve(
                    model,
                    turn.meter(),
                    workers,
                    turn.random().nextInt(),
                    parameters -> {},
                    value -> turn.offer(selected(space, i -> value.applyAsLong(taken[i]) == 1)));
            if (ending.hasSolution()) {
                turn.prove(leftOut.units(ending.bound()).add(BigInteger.valueOf(neverTaken)));
            }
        };
    }

    /** It counts no steps, so under an effort it gets a second for each million, and only a proved result is kept. */
    static void branchAndBound(Turn<KnapsackSpace, Costed<Selection>> turn) {
        KnapsackSpace space = turn.space();
        KnapsackProblem problem = space.problem();
        OrTools.load();
        KnapsackSolver solver = new KnapsackSolver(
                KnapsackSolver.SolverType.KNAPSACK_MULTIDIMENSION_BRANCH_AND_BOUND_SOLVER, "knapsack");
        // It must end a little before the meter does, or its best selection would be abandoned with it.
        solver.setTimeLimit(Math.max(0.001, 0.9 * turn.meter().room() / 1e6));
        Optional<Boolean> proved = Watch.orAbandon(turn.meter(), () -> {
            long[][] sizes = IntStream.range(0, problem.dimensions())
                    .mapToObj(d -> sizes(space, d))
                    .toArray(long[][]::new);
            solver.init(
                    Arrays.stream(space.byRatio()).mapToLong(problem::profit).toArray(), sizes, problem.capacity());
            solver.solve();
            return solver.isSolutionOptimal();
        });
        if (proved.isPresent() && (proved.get() || !turn.meter().isCounted())) {
            Costed<Selection> selection = selected(space, solver::bestSolutionContains);
            turn.offer(selection);
            // It sorts and bounds in floating point, which is no proof once products pass 2^53.
            boolean exact = Arrays.stream(problem.sizes().totals())
                    .allMatch(total -> Exact.multiply(total, problem.totalProfit()) < CpSat.EXACT_OBJECTIVE);
            turn.prove(BigInteger.valueOf(proved.get() && exact ? selection.cost() : 0));
        }
    }

    /** Two holders: the knapsack, and one without limits that earns nothing. */
    static void plan(Turn<KnapsackSpace, Costed<Selection>> turn) {
        KnapsackSpace space = turn.space();
        KnapsackProblem problem = space.problem();
        Holder knapsack = new Holder(0, problem.capacity(), 0, true);
        Holder outside = new Holder(1, problem.sizes().totals(), 0, false);
        IntSet taken = new IntOpenHashSet(turn.best().orElseThrow().solution().items());
        List<Piece> pieces = Arrays.stream(space.byRatio())
                .mapToObj(item -> new Piece(
                        item,
                        problem.sizes().copyOf(item),
                        problem.profit(item),
                        taken.contains(item) ? knapsack : outside))
                .toList();
        Planner.improve(
                new Loading(List.of(knapsack, outside), pieces),
                turn.meter(),
                turn.random().nextLong(),
                loading -> turn.offer(
                        selected(space, i -> loading.getPieces().get(i).holderNumber() == 0)));
    }

    private static long[] sizes(KnapsackSpace space, int dimension) {
        return Arrays.stream(space.byRatio())
                .mapToLong(item -> space.problem().sizes().get(item, dimension))
                .toArray();
    }

    /** The items at the accepted positions of the order by ratio. */
    private static Costed<Selection> selected(KnapsackSpace space, IntPredicate position) {
        return space.costed(IntList.of(IntStream.range(0, space.byRatio().length)
                .filter(position)
                .map(i -> space.byRatio()[i])
                .toArray()));
    }
}
