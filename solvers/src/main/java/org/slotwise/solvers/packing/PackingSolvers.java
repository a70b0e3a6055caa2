package org.slotwise.solvers.packing;

import static org.slotwise.heuristics.packing.PackingSpace.FRAME;

import java.util.List;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.ScriptedSolver;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.packing.FitRules;
import org.slotwise.heuristics.packing.FleetSearch;
import org.slotwise.heuristics.packing.Kinds;
import org.slotwise.heuristics.packing.PackingHeuristics;
import org.slotwise.heuristics.packing.PackingSpace;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Solver;

/** The solvers of the packing problem. */
public final class PackingSolvers {
    /** Sizes times bins, up to which CP-SAT often closes what the LP leaves open. */
    private static final long SMALL_MODEL = 1700;

    /** A burst this long settles most small instances by their bound, in less time than OR-Tools takes to load. */
    private static final long BURST_STEPS = 150_000;

    /** Beyond this, a burst is over before it has set itself up. */
    private static final int MANY_ITEMS = 20_000;

    private PackingSolvers() {}

    public static List<Solver<PackingProblem, Packing>> all() {
        return List.of(
                ScriptedSolver.of(
                        FRAME,
                        "auto",
                        "Local search beside column generation, and CP-SAT where it can finish",
                        PackingSolvers::auto),
                ScriptedSolver.ofRule(FRAME, "ffd", "First fit decreasing", FitRules::firstFitDecreasing),
                ScriptedSolver.ofRule(FRAME, "bfd", "Best fit decreasing", FitRules::bestFitDecreasing),
                ScriptedSolver.ofRule(
                        FRAME,
                        "dot-product",
                        "Fills each bin with the items that best match its room",
                        FitRules::dotProduct),
                ScriptedSolver.of(
                                FRAME,
                                "cpsat",
                                "An exact CP-SAT model",
                                search -> search.alone(1, PackingModels.cpSat(search.threads())))
                        .upTo(1_100_000, "pairs of a size and a bin", PackingModels::size),
                ScriptedSolver.of(
                                FRAME,
                                "column-generation",
                                "The LP over fillings on GLOP, for a bound, and dives in it",
                                search -> search.alone(1, turn -> ColumnGeneration.run(turn, true)))
                        .upTo(ColumnGeneration.MOST_KINDS, "sizes of item", Kinds::count),
                ScriptedSolver.ofTactic(
                        FRAME,
                        "local-search",
                        "Drops or exchanges bins, and refits their items by ejection",
                        FleetSearch::search),
                ScriptedSolver.ofTactic(
                                FRAME, "ga", "A genetic algorithm on first fit's order", PackingHeuristics::evolve)
                        .upTo(Genetic.LONGEST, "items", PackingProblem::items),
                ScriptedSolver.ofTactic(
                                FRAME,
                                "aco",
                                "A MAX-MIN ant system with trails between items",
                                PackingHeuristics::forage)
                        .upTo(200_000, "items", PackingProblem::items),
                ScriptedSolver.ofTactic(
                                FRAME,
                                "optaplanner",
                                "OptaPlanner's local search, scored incrementally",
                                PackingModels::plan)
                        .upTo(100_000, "items", PackingProblem::items));
    }

    private static void auto(Search<PackingSpace, Costed<Packing>> search) {
        PackingProblem problem = search.space().problem();
        long burst = Math.min(BURST_STEPS, 50L * problem.items() * problem.items());
        if (problem.items() <= MANY_ITEMS) {
            search.round(
                    0.1,
                    thread -> turn -> turn.run(FleetSearch::search, turn.meter().slice(1, burst)));
        }
        boolean small = problem.items() <= SMALL_MODEL && PackingModels.size(problem) <= SMALL_MODEL;
        Tactic<PackingSpace, Costed<Packing>> columns = turn -> {
            ColumnGeneration.run(turn, false);
            turn.run(small ? PackingModels.cpSat(1) : FleetSearch::search, 1);
        };
        search.round(small ? 1 : 0.9, columns, thread -> FleetSearch::search);
        search.round(1, thread -> FleetSearch::search);
    }
}
