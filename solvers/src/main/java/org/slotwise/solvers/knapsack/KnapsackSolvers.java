package org.slotwise.solvers.knapsack;

import static org.slotwise.heuristics.knapsack.KnapsackSpace.FRAME;

import java.util.List;
import java.util.function.ToLongFunction;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.ScriptedSolver;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.knapsack.CoreAnnealer;
import org.slotwise.heuristics.knapsack.KnapsackHeuristics;
import org.slotwise.heuristics.knapsack.KnapsackSpace;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.solve.Solver;

/** The solvers of the knapsack problem. */
public final class KnapsackSolvers {
    /** Items times dimensions, up to which CP-SAT often proves the optimum within seconds. */
    private static final long SMALL_MODEL = 600;

    private static final long BURST_STEPS = 100_000;

    private KnapsackSolvers() {}

    public static List<Solver<KnapsackProblem, Selection>> all() {
        ToLongFunction<KnapsackProblem> entries = problem -> (long) problem.items() * problem.dimensions();
        return List.of(
                ScriptedSolver.of(
                        FRAME,
                        "auto",
                        "dp in one dimension; else annealing, and CP-SAT where it can finish",
                        KnapsackSolvers::auto),
                ScriptedSolver.ofRule(FRAME, "greedy", "By profit over size at the LP's prices", FRAME::first),
                ScriptedSolver.of(
                                FRAME,
                                "dp",
                                "An exact expanding core, for one dimension",
                                search -> search.alone(1, ExpandingCore::solve))
                        .upTo(1, "dimensions", KnapsackProblem::dimensions),
                ScriptedSolver.of(
                                FRAME,
                                "ortools",
                                "OR-Tools' branch and bound",
                                search -> search.alone(1, KnapsackModels::branchAndBound))
                        .upTo(1_000_000, "sizes", entries),
                ScriptedSolver.of(
                                FRAME,
                                "cpsat",
                                "An exact CP-SAT model",
                                search -> search.alone(1, KnapsackModels.cpSat(search.threads())))
                        .upTo(200_000, "sizes", entries)
                        .upTo(50_000, "items", KnapsackProblem::items),
                ScriptedSolver.ofTactic(
                        FRAME, "local-search", "Anneals the items nearest their LP price", CoreAnnealer::search),
                ScriptedSolver.ofTactic(
                                FRAME,
                                "ga",
                                "A genetic algorithm on the greedy rule's order",
                                KnapsackHeuristics::evolve)
                        .upTo(Genetic.LONGEST, "items", KnapsackProblem::items),
                ScriptedSolver.ofTactic(
                        FRAME, "aco", "A MAX-MIN ant system with a trail on each item", KnapsackHeuristics::forage),
                ScriptedSolver.ofTactic(
                                FRAME,
                                "optaplanner",
                                "OptaPlanner's local search, scored incrementally",
                                KnapsackModels::plan)
                        .upTo(100_000, "items", KnapsackProblem::items));
    }

    private static void auto(Search<KnapsackSpace, Costed<Selection>> search) {
        KnapsackProblem problem = search.space().problem();
        if (problem.dimensions() == 1) {
            search.alone(0.8, ExpandingCore::solve);
        }
        if ((long) problem.items() * problem.dimensions() <= SMALL_MODEL) {
            long burst = Math.min(BURST_STEPS, 100L * problem.items() * problem.items());
            search.round(
                    0.2,
                    thread ->
                            turn -> turn.run(CoreAnnealer::search, turn.meter().slice(1, burst)));
            search.round(1, KnapsackModels.cpSat(1), thread -> CoreAnnealer::search);
        }
        search.round(1, thread -> CoreAnnealer::search);
    }
}
