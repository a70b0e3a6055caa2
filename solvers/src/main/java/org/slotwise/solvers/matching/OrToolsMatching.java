package org.slotwise.solvers.matching;

import com.google.ortools.graph.LinearSumAssignment;
import com.google.ortools.graph.MinCostFlow;
import com.google.ortools.graph.MinCostFlowBase;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.solvers.ortools.OrTools;

/** OR-Tools' assignment solver for a square problem, and its minimum-cost flow for any other. */
final class OrToolsMatching {
    private OrToolsMatching() {}

    /** Both solvers multiply costs by the number of nodes, and add up paths of those. */
    static Optional<String> refusal(MatchingProblem problem) {
        double nodes = problem.rows() + problem.columns() + 1.0;
        return problem.largestCost() * nodes * nodes < 0x1p59
                ? Optional.empty()
                : Optional.of("the costs are too large for OR-Tools at this size; use the solver jv");
    }

    /** There must be a full matching. */
    static Matching solve(MatchingProblem problem) {
        OrTools.load();
        return problem.isSquare() ? assign(problem) : flow(problem);
    }

    private static Matching assign(MatchingProblem problem) {
        // With costs of both signs, its bound on prices is too tight and it takes some problems to be infeasible.
        long least = Math.min(0, Arrays.stream(problem.costs().array()).min().orElse(0));
        LinearSumAssignment assignment = new LinearSumAssignment();
        try {
            for (int row = 0; row < problem.rows(); row++) {
                for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
                    assignment.addArcWithCost(
                            row, problem.column(row, pair), problem.costs().get(pair) - least);
                }
            }
            LinearSumAssignment.Status status = assignment.solve();
            require(status == LinearSumAssignment.Status.OPTIMAL, status);
            return Matching.of(IntStream.range(0, problem.rows())
                    .map(assignment::getRightMate)
                    .toArray());
        } finally {
            assignment.delete();
        }
    }

    /** Arcs are numbered like pairs. */
    private static Matching flow(MatchingProblem problem) {
        MinCostFlow flow = new MinCostFlow();
        try {
            for (int row = 0; row < problem.rows(); row++) {
                for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
                    flow.addArcWithCapacityAndUnitCost(
                            row,
                            problem.rows() + problem.column(row, pair),
                            1,
                            problem.costs().get(pair));
                }
                flow.setNodeSupply(row, 1);
            }
            for (int column = 0; column < problem.columns(); column++) {
                flow.setNodeSupply(problem.rows() + column, -problem.capacity(column));
            }
            MinCostFlowBase.Status status = flow.solveMaxFlowWithMinCost();
            require(status == MinCostFlowBase.Status.OPTIMAL, status);
            return Matching.of(IntStream.range(0, problem.rows())
                    .map(row -> IntStream.range(problem.firstPair(row), problem.firstPair(row + 1))
                            .filter(pair -> flow.getFlow(pair) > 0)
                            .map(pair -> problem.column(row, pair))
                            .findFirst()
                            .orElse(Matching.UNMATCHED))
                    .toArray());
        } finally {
            flow.delete();
        }
    }

    private static void require(boolean optimal, Object status) {
        if (!optimal) {
            throw new IllegalStateException("OR-Tools ended " + status + " on a problem that has a matching");
        }
    }
}
