package org.slotwise.solvers.matching;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.KuhnMunkresMinimalWeightBipartitePerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.Outcome;

/** JGraphT's Hungarian method, on a square matrix with a column for each place, and a great cost for forbidden pairs. */
final class Hungarian {
    private static final int LARGEST_SIDE = 1000;

    private Hungarian() {}

    static Optional<String> refusal(MatchingProblem problem) {
        long side = Math.max(
                problem.rows(),
                IntStream.range(0, problem.columns())
                        .mapToLong(c -> Math.min(problem.rows(), problem.capacity(c)))
                        .sum());
        if (side > LARGEST_SIDE) {
            return Optional.of(Outcome.tooLarge(side, LARGEST_SIDE, "rows or places"));
        }
        return forbiddenCost(problem) * (side + 1) < 0x1p53
                ? Optional.empty()
                : Optional.of("the costs have too many digits for its floating point to be exact; use the solver jv");
    }

    private static double forbiddenCost(MatchingProblem problem) {
        return 2.0 * problem.largestCost() * problem.rows() + 1;
    }

    /** There must be a full matching. */
    static Matching solve(MatchingProblem problem) {
        int[] places = IntStream.range(0, problem.columns())
                .flatMap(column -> IntStream.range(0, Math.min(problem.rows(), problem.capacity(column)))
                        .map(copy -> column))
                .toArray();
        int side = Math.max(problem.rows(), places.length);
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, 2 * side).forEach(graph::addVertex);
        for (int row = 0; row < side; row++) {
            for (int place = 0; place < side; place++) {
                boolean real = row < problem.rows() && place < places.length;
                int pair = real ? problem.pair(row, places[place]) : -1;
                double cost = !real
                        ? 0
                        : pair < 0 ? forbiddenCost(problem) : problem.costs().get(pair);
                graph.setEdgeWeight(graph.addEdge(row, side + place), cost + problem.largestCost());
            }
        }
        int[] columns = new int[problem.rows()];
        for (DefaultWeightedEdge edge : new KuhnMunkresMinimalWeightBipartitePerfectMatching<>(
                        graph, range(0, side), range(side, 2 * side))
                .getMatching()) {
            int place = graph.getEdgeTarget(edge) - side;
            if (graph.getEdgeSource(edge) < columns.length) {
                columns[graph.getEdgeSource(edge)] = place < places.length ? places[place] : Matching.UNMATCHED;
            }
        }
        return Matching.of(columns);
    }

    private static Set<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
