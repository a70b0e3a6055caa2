package org.slotwise.heuristics.matching;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;

/**
 * Rows take their cheapest column with room, those with the cheapest pairs first. A row that finds none shifts others
 * along a shortest alternating path, so the rule fails only if there is no full matching, and then says why.
 */
public final class GreedyMatching implements Solver<MatchingProblem, Matching> {
    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public String description() {
        return "Each row takes its cheapest column with room";
    }

    @Override
    public String kind() {
        return MatchingProblem.KIND;
    }

    @Override
    public Outcome<Matching> search(MatchingProblem problem, Settings settings, Meter meter) {
        return match(problem);
    }

    public static Outcome<Matching> match(MatchingProblem problem) {

        long[] cheapest = IntStream.range(0, problem.rows())
                .mapToLong(row -> Arrays.stream(
                                problem.costs().array(), problem.firstPair(row), problem.firstPair(row + 1))
                        .min()
                        .orElse(Limits.NONE))
                .toArray();
        int[] order = IntStream.range(0, problem.rows()).toArray();
        IntArrays.stableSort(order, (a, b) -> Long.compare(cheapest[a], cheapest[b]));
        Searches paths = new Searches(problem);
        int unmatched = 0;
        for (int row : order) {
            if (paths.assigned.hasRoom() && paths.place(row)) {
                continue;
            }
            if (++unmatched > problem.surplus()) {
                return new Outcome.Impossible<>(paths.explain());
            }
        }
        long bound = Arrays.stream(order)
                .limit(problem.rows() - problem.surplus())
                .mapToLong(row -> cheapest[row])
                .sum();
        return new Outcome.Found<>(
                Matching.of(paths.assigned.columns()), problem.costs().decimal(bound));
    }

    private static final class Searches {
        private final MatchingProblem problem;
        private final Assignment assigned;
        /** The row from which a search reached each column, or -1. What a failed search reached stays out of reach. */
        private final int[] reachedFrom;

        private final IntArrayList stuckRows = new IntArrayList();

        Searches(MatchingProblem problem) {
            this.problem = problem;
            assigned = new Assignment(problem.rows(), problem.columns(), problem::capacity);
            reachedFrom = new int[problem.columns()];
            Arrays.fill(reachedFrom, -1);
        }

        boolean place(int root) {
            IntArrayList rows = IntArrayList.of(root);
            IntArrayList reached = new IntArrayList();
            for (int i = 0; i < rows.size(); i++) {
                int row = rows.getInt(i);
                int open = cheapestOpen(row);
                if (open >= 0) {
                    reachedFrom[open] = row;
                    reached.add(open);
                    assigned.shift(open, reachedFrom);
                    reached.forEach(column -> reachedFrom[column] = -1);
                    return true;
                }
                for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
                    int column = problem.column(row, pair);
                    if (reachedFrom[column] < 0) {
                        reachedFrom[column] = row;
                        reached.add(column);
                        for (int other = assigned.firstRow(column); other >= 0; other = assigned.nextRow(other)) {
                            rows.add(other);
                        }
                    }
                }
            }
            stuckRows.addAll(rows);
            return false;
        }

        private int cheapestOpen(int row) {
            int best = -1;
            for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
                if (assigned.hasRoom(problem.column(row, pair))
                        && (best < 0
                                || problem.costs().get(pair) < problem.costs().get(best))) {
                    best = pair;
                }
            }
            return best < 0 ? -1 : problem.column(row, best);
        }

        /** Hall's condition fails for the rows that the failed searches reached. */
        String explain() {
            int[] columns = IntStream.range(0, reachedFrom.length)
                    .filter(column -> reachedFrom[column] >= 0)
                    .toArray();
            long places = Arrays.stream(columns).mapToLong(problem::capacity).sum();
            return problem.rowLabels().list(stuckRows.intStream().sorted()) + ": "
                    + Amounts.count(stuckRows.size(), "row") + " with "
                    + (columns.length == 0
                            ? "no allowed column"
                            : "only " + Amounts.count(places, "place") + ", in "
                                    + problem.columnLabels().list(Arrays.stream(columns)))
                    + (problem.surplus() > 0 ? "; only " + problem.surplus() + " may stay unmatched" : "");
        }
    }
}
