package org.slotwise.solvers.matching;

import java.util.Arrays;
import org.slotwise.model.Limits;
import org.slotwise.model.matching.MatchingProblem;

/**
 * Each row's few pairs of least reduced cost, with a floor under all its other pairs. Column prices only fall, so
 * reduced costs only rise and a floor stays valid; a row is read in full again only when its floor is reached.
 */
final class ShortLists {
    static final int LENGTH = 10;

    /** Pairs are costs less these. */
    final long[] prices;

    final int[] columns;
    final long[] costs;
    final int[] lengths;
    /** {@link Limits#NONE} if the list has all the row's pairs. */
    final long[] floors;

    private final MatchingProblem problem;
    private final long[] allCosts;
    private final long[] reduced = new long[LENGTH + 1];
    private final int[] chosen = new int[LENGTH + 1];
    private final int[] lastBest;
    private long read;

    /** One more price than columns: the last is for leaving a row unmatched. */
    ShortLists(MatchingProblem problem) {
        this.problem = problem;
        allCosts = problem.costs().array();
        prices = new long[problem.columns() + 1];
        columns = new int[problem.rows() * LENGTH];
        costs = new long[columns.length];
        lengths = new int[problem.rows()];
        floors = new long[problem.rows()];
        lastBest = new int[problem.rows()];
    }

    /** The pairs read so far. */
    long read() {
        return read;
    }

    void refresh(int row) {
        int from = problem.firstPair(row);
        int to = problem.firstPair(row + 1);
        // Starting near the last best pair makes few others worth keeping; at first, starting anywhere spreads ties.
        int middle = lengths[row] > 0 ? Math.max(from, lastBest[row] - LENGTH) : from + row % Math.max(1, to - from);
        Arrays.fill(reduced, Limits.NONE);
        collect(row, middle, to);
        // Backwards in blocks, so that the pairs nearest the start come first on this side too.
        for (int end = middle, block = LENGTH; end > from; end -= block, block *= 2) {
            collect(row, Math.max(from, end - block), end);
        }
        lastBest[row] = chosen[0];
        lengths[row] = Math.min(LENGTH, to - from);
        floors[row] = reduced[LENGTH];
        for (int i = 0; i < lengths[row]; i++) {
            columns[row * LENGTH + i] = problem.column(row, chosen[i]);
            costs[row * LENGTH + i] = allCosts[chosen[i]];
        }
        read += to - from;
    }

    private void collect(int row, int from, int to) {
        long worst = reduced[LENGTH];
        for (int pair = problem.nextBelow(row, from, to, prices, worst);
                pair < to;
                pair = problem.nextBelow(row, pair + 1, to, prices, worst)) {
            long value = allCosts[pair] - prices[problem.column(row, pair)];
            int slot = LENGTH;
            for (; slot > 0 && reduced[slot - 1] > value; slot--) {
                reduced[slot] = reduced[slot - 1];
                chosen[slot] = chosen[slot - 1];
            }
            reduced[slot] = value;
            chosen[slot] = pair;
            worst = reduced[LENGTH];
        }
    }
}
