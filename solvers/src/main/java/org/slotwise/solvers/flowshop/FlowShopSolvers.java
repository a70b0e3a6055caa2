package org.slotwise.solvers.flowshop;

import static org.slotwise.heuristics.flowshop.FlowShopSpace.FRAME;

import java.util.List;
import java.util.function.ToLongFunction;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.ScriptedSolver;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.flowshop.BeamSearch;
import org.slotwise.heuristics.flowshop.FlowShopRules;
import org.slotwise.heuristics.flowshop.FlowShopSpace;
import org.slotwise.heuristics.flowshop.IteratedGreedy;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.solve.Solver;

/** The solvers of the flow shop, besides those that decode genes. */
public final class FlowShopSolvers {
    private FlowShopSolvers() {}

    public static List<Solver<FlowShopProblem, Permutation>> all() {
        ToLongFunction<FlowShopProblem> insertions =
                problem -> (long) problem.jobs() * problem.jobs() * problem.stages();
        return List.of(
                ScriptedSolver.of(
                        FRAME,
                        "auto",
                        "Johnson's rule on two stages; else beam search, which can prove, and iterated greedy",
                        FlowShopSolvers::auto),
                ScriptedSolver.ofRule(
                        FRAME,
                        "johnson",
                        "Johnson's rule: optimal on two stages; more are folded into two halves",
                        FlowShopRules::johnson),
                ScriptedSolver.ofRule(
                        FRAME, "cds", "The best of Johnson's rule on the first and last k stages", FlowShopRules::cds),
                ScriptedSolver.ofRule(
                                FRAME,
                                "neh",
                                "The longest job first, each inserted at its best place",
                                FlowShopRules::neh)
                        .upTo(10_000_000_000L, "insertions to try", insertions),
                ScriptedSolver.ofTactic(
                        FRAME,
                        "iterated-greedy",
                        "Takes a few jobs out and inserts them again",
                        IteratedGreedy::search),
                ScriptedSolver.of(
                        FRAME,
                        "beam",
                        "Ever wider beams that fix jobs at both ends",
                        search -> search.round(1, BeamSearch::variant)),
                ScriptedSolver.of(
                                FRAME,
                                "cpsat",
                                "An exact CP-SAT model",
                                search -> search.alone(1, turn -> FlowShopModel.solve(turn, search.threads())))
                        .upTo(1_000_000, "terms", insertions));
    }

    private static void auto(Search<FlowShopSpace, Costed<Permutation>> search) {
        // A good order first, since the beam prunes by it.
        search.round(0.01, thread -> IteratedGreedy::search);
        search.round(0.2, thread -> BeamSearch.variant(search.threads() + thread));
        search.round(0.15, thread -> IteratedGreedy::search);
        search.round(0.88, thread -> BeamSearch.variant(thread).then(1, IteratedGreedy::search));
        search.round(1, thread -> IteratedGreedy::search);
    }
}
