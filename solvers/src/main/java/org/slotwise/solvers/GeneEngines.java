package org.slotwise.solvers;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.slotwise.heuristics.cluster.GeneSolver;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Frame;
import org.slotwise.heuristics.engine.GeneAnts;
import org.slotwise.heuristics.engine.GeneEngine;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.ScriptedSolver;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Problem;
import org.slotwise.solvers.planner.Planner;

/** The three engines that search an {@link Encoding}, for the problems that are solved by decoding genes. */
final class GeneEngines {
    private GeneEngines() {}

    private record Named(String name, String description, GeneEngine engine) {}

    private static final List<Named> ALL = List.of(
            new Named("ga", "A genetic algorithm on ", Genetic::run),
            new Named("aco", "A MAX-MIN ant system on ", GeneAnts::run),
            new Named("optaplanner", "OptaPlanner's late acceptance on ", Planner::tune));

    private static final int MOST_ITEMS = 100_000;

    static List<GeneSolver> forClusters() {
        return ALL.stream()
                .map(named -> new GeneSolver(
                        named.name(),
                        named.description() + "the list scheduler's job priorities and tastes",
                        named.engine()))
                .toList();
    }

    static <P extends Problem<S>, X, S> List<ScriptedSolver<P, X, S>> of(
            Frame<P, X, S> frame,
            String genes,
            Function<Turn<X, Costed<S>>, Encoding> encoding,
            String items,
            ToLongFunction<P> size) {
        return ALL.stream()
                .map(named -> ScriptedSolver.ofTactic(
                                frame,
                                named.name(),
                                named.description() + genes,
                                named.engine().on(encoding))
                        .upTo(MOST_ITEMS, items, size))
                .toList();
    }
}
