package org.slotwise.solvers.packing;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.heuristics.packing.Bins;
import org.slotwise.heuristics.packing.Kinds;
import org.slotwise.heuristics.packing.PackingSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;
import org.slotwise.solvers.ortools.OrTools;
import org.slotwise.solvers.planner.Holder;
import org.slotwise.solvers.planner.Loading;
import org.slotwise.solvers.planner.Piece;
import org.slotwise.solvers.planner.Planner;

/** Bin packing in CP-SAT and in OptaPlanner. */
final class PackingModels {
    private PackingModels() {}

    /** A count of each kind in each bin that could be of use; the bins of a type open in order. */
    static Tactic<PackingSpace, Costed<Packing>> cpSat(int workers) {
        return turn -> {
            PackingProblem problem = turn.space().problem();
            Kinds kinds = new Kinds(turn.space());
            Optional<Costed<Packing>> known = turn.best();
            int[] types = candidates(problem, known.map(Costed::cost).orElse(problem.dearest()));
            CpModel model = OrTools.newModel();
            Goal cost = new Goal(1);
            BoolVar[] open = new BoolVar[types.length];
            IntVar[][] counts = new IntVar[types.length][kinds.count()];
            for (int bin = 0; bin < types.length; bin++) {
                if (turn.meter().isInterrupted()) {
                    return;
                }
                open[bin] = model.newBoolVar("");
                cost.add(open[bin], 1, BigInteger.valueOf(problem.cost(types[bin])));
                addBin(model, problem, kinds, types[bin], open[bin], counts[bin]);
                if (bin > 0 && types[bin - 1] == types[bin]) {
                    model.addImplication(open[bin], open[bin - 1]);
                }
            }
            IntStream.range(0, kinds.count())
                    .forEach(kind -> model.addEquality(
                            LinearExpr.sum(
                                    Arrays.stream(counts).map(bin -> bin[kind]).toArray(IntVar[]::new)),
                            kinds.items(kind).length));
            cost.minimise(
                    model,
                    turn.bound(),
                    known.map(best -> BigInteger.valueOf(best.cost())).orElse(null));
            known.ifPresent(best -> hint(model, best.solution(), kinds, types, open, counts));
            CpSat.Ending ending =
                    CpSat.solve(model, turn.meter(), workers, turn.random().nextInt(), parameters -> {}, value -> {
                        Bins bins = new Bins(turn.space());
                        int[] used = new int[kinds.count()];
                        IntStream.range(0, types.length)
                                .filter(bin -> value.applyAsLong(open[bin]) == 1)
                                .forEach(bin -> kinds.pack(
                                        bins,
                                        types[bin],
                                        IntList.of(IntStream.range(0, used.length)
                                                .flatMap(kind -> IntStream.range(
                                                                0, (int) value.applyAsLong(counts[bin][kind]))
                                                        .map(copy -> kind))
                                                .toArray()),
                                        used));
                        bins.finish().ifPresent(turn::offer);
                    });
            if (ending.hasSolution()) {
                turn.prove(cost.units(ending.bound()));
            } else if (ending.status() == CpSolverStatus.INFEASIBLE && known.isEmpty()) {
                turn.refute("an exact search finds no way to fit the items into the bins in supply");
            }
        };
    }

    /** The type of each bin that a packing of at most that cost could use. */
    private static int[] candidates(PackingProblem problem, long cost) {
        return IntStream.range(0, problem.types())
                .flatMap(type -> IntStream.range(0, (int) Math.min(
                                problem.usable(type),
                                problem.cost(type) == 0 ? Limits.NONE : cost / problem.cost(type)))
                        .map(copy -> type))
                .toArray();
    }

    /** More than the number of the model's variables. */
    static long size(PackingProblem problem) {
        return Kinds.count(problem)
                * IntStream.range(0, problem.types()).mapToLong(problem::usable).sum();
    }

    private static void addBin(
            CpModel model, PackingProblem problem, Kinds kinds, int type, BoolVar open, IntVar[] counts) {
        for (int kind = 0; kind < counts.length; kind++) {
            counts[kind] =
                    model.newIntVar(0, problem.holds(type, kinds.sample(kind)) ? kinds.items(kind).length : 0, "");
        }
        model.addEquality(LinearExpr.sum(counts), 0).onlyEnforceIf(open.not());
        IntStream.range(0, problem.dimensions())
                .forEach(d -> model.addLessOrEqual(
                        LinearExpr.weightedSum(
                                counts,
                                IntStream.range(0, counts.length)
                                        .mapToLong(kind -> problem.sizes().get(kinds.sample(kind), d))
                                        .toArray()),
                        LinearExpr.term(
                                open,
                                Math.min(problem.total(d), problem.capacities().get(type, d)))));
    }

    private static void hint(
            CpModel model, Packing packing, Kinds kinds, int[] types, BoolVar[] open, IntVar[][] counts) {
        int[] binOf = seat(
                packing,
                types,
                IntStream.range(0, kinds.count())
                        .map(kind -> kinds.items(kind).length)
                        .sum());
        long[][] held = new long[types.length][kinds.count()];
        IntStream.range(0, binOf.length).forEach(item -> held[binOf[item]][kinds.of(item)]++);
        for (int bin = 0; bin < types.length; bin++) {
            model.addHint(open[bin], Arrays.stream(held[bin]).sum() > 0);
            for (int kind = 0; kind < kinds.count(); kind++) {
                model.addHint(counts[bin][kind], held[bin][kind]);
            }
        }
    }

    /** For each item, its bin among the given ones, which are sorted by type. */
    private static int[] seat(Packing packing, int[] types, int items) {
        Map<Integer, Integer> next = new HashMap<>();
        for (int bin = types.length - 1; bin >= 0; bin--) {
            next.put(types[bin], bin);
        }
        int[] binOf = new int[items];
        for (Packing.Bin bin : packing.bins()) {
            int seat = next.merge(bin.type(), 1, Integer::sum) - 1;
            bin.items().forEach(item -> binOf[item] = seat);
        }
        return binOf;
    }

    /** The holders are the bins of the first packing, and a few spare ones of each type. */
    static void plan(Turn<PackingSpace, Costed<Packing>> turn) {
        PackingProblem problem = turn.space().problem();
        Packing start = turn.best().map(Costed::solution).orElse(null);
        if (start == null) {
            turn.excuse(
                    "first fit runs out of bins, and OptaPlanner has no packing to start from; use the solver auto");
            return;
        }
        int[] used = new int[problem.types()];
        start.bins().forEach(bin -> used[bin.type()]++);
        int spare = 2 + start.bins().size() / (used.length == 1 ? 50 : used.length);
        int[] types = IntStream.range(0, used.length)
                .flatMap(type -> IntStream.range(0, Math.min(problem.usable(type), used[type] + spare))
                        .map(copy -> type))
                .toArray();
        List<Holder> holders = IntStream.range(0, types.length)
                .mapToObj(bin ->
                        new Holder(bin, problem.capacities().copyOf(types[bin]), problem.cost(types[bin]), false))
                .toList();
        int[] binOf = seat(start, types, problem.items());
        List<Piece> pieces = IntStream.range(0, binOf.length)
                .mapToObj(item -> new Piece(item, problem.sizes().copyOf(item), 0, holders.get(binOf[item])))
                .toList();
        Planner.improve(
                new Loading(holders, pieces), turn.meter(), turn.random().nextLong(), loading -> {
                    Bins bins = new Bins(turn.space());
                    int[][] contents = Buckets.of(
                            binOf.length,
                            types.length,
                            item -> loading.getPieces().get(item).holderNumber());
                    IntStream.range(0, types.length)
                            .forEach(holder -> bins.add(types[holder], IntList.of(contents[holder])));
                    bins.finish().ifPresent(turn::offer);
                });
    }
}
