package org.slotwise.solvers.matching;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.heuristics.matching.GreedyMatching;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.DirectSolver;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Solver;

/** The solvers of the matching problem. An exact one that runs out of time returns the greedy matching. */
public final class MatchingSolvers {
    private MatchingSolvers() {}

    public static List<Solver<MatchingProblem, Matching>> all() {
        return List.of(
                solver("auto", "The same as jv, which is exact and the fastest", MatchingSolvers::augment),
                new GreedyMatching(),
                solver(
                        "jv",
                        "Shortest augmenting paths, dense or sparse, with the dual as a certificate",
                        MatchingSolvers::augment),
                solver(
                        "hungarian",
                        "JGraphT's Hungarian method, up to 1,000 rows",
                        library(Hungarian::refusal, Hungarian::solve)),
                solver(
                        "ortools",
                        "OR-Tools' assignment solver, or its minimum-cost flow",
                        library(OrToolsMatching::refusal, OrToolsMatching::solve)));
    }

    private static Solver<MatchingProblem, Matching> solver(
            String name, String description, BiFunction<MatchingProblem, Meter, Outcome<Matching>> search) {
        return new DirectSolver<>(
                MatchingProblem.KIND, name, description, (problem, settings, meter) -> search.apply(problem, meter));
    }

    private static Outcome<Matching> augment(MatchingProblem problem, Meter meter) {
        return JonkerVolgenant.solve(problem, meter)
                .map(matching -> optimal(problem, matching))
                .orElseGet(() -> GreedyMatching.match(problem));
    }

    private static BiFunction<MatchingProblem, Meter, Outcome<Matching>> library(
            Function<MatchingProblem, Optional<String>> refusal, Function<MatchingProblem, Matching> solve) {
        return (problem, meter) -> {
            Outcome<Matching> greedy = GreedyMatching.match(problem);
            if (!(greedy instanceof Outcome.Found<Matching> found)
                    || problem.costs().size() == 0) {
                return greedy;
            }
            Optional<String> refused = refusal.apply(problem);
            return refused.isPresent()
                    ? new Outcome.GaveUp<>(refused.get(), found.bound())
                    : Watch.orAbandon(meter, () -> solve.apply(problem))
                            .map(matching -> optimal(problem, matching))
                            .orElse(greedy);
        };
    }

    private static Outcome<Matching> optimal(MatchingProblem problem, Matching matching) {
        return new Outcome.Found<>(matching, problem.cost(matching));
    }
}
