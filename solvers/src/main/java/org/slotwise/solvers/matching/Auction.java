package org.slotwise.solvers.matching;

import java.util.Arrays;
import org.slotwise.model.Limits;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.Meter;

/**
 * Bertsekas's auction with ε-scaling, for a square problem. It only lowers the prices to nearly optimal ones, from which
 * augmenting paths are short; any prices are a valid start for those.
 */
final class Auction {
    private static final int SCALING = 5;

    /** A phase that takes more bids a row than this is given up: there may be no full matching. */
    private static final int MOST_BIDS = 300;

    private final MatchingProblem problem;
    private final ShortLists lists;
    private final int[] owner;
    private final long lowestPrice;
    private int best;
    private long first;
    private long second;

    private Auction(MatchingProblem problem, ShortLists lists) {
        this.problem = problem;
        this.lists = lists;
        owner = new int[problem.columns()];
        lowestPrice = -2 * problem.largestCost() * (problem.rows() + 1);
    }

    static void lowerPrices(MatchingProblem problem, ShortLists lists, Meter meter) {
        Auction auction = new Auction(problem, lists);
        long increment = Math.max(1, problem.largestCost() / SCALING);
        while (increment > 1) {
            increment = Math.max(1, increment / SCALING);
            if (!auction.phase(increment, meter)) {
                return;
            }
        }
    }

    private boolean phase(long increment, Meter meter) {
        Arrays.fill(owner, -1);
        long bids = (long) MOST_BIDS * owner.length;
        for (int root = 0; root < owner.length; root++) {
            for (int row = root; row >= 0; ) {
                compare(row);
                if (second > lists.floors[row]) {
                    lists.refresh(row);
                    compare(row);
                }
                long margin = second == Limits.NONE ? problem.largestCost() : second - first;
                if (best < 0
                        || --bids < 0
                        || lists.prices[best] - margin - increment < lowestPrice
                        || (bids % 256 == 0 && meter.isInterrupted())) {
                    return false;
                }
                lists.prices[best] -= margin + increment;
                int outbid = owner[best];
                owner[best] = row;
                row = outbid;
            }
        }
        return true;
    }

    private void compare(int row) {
        best = -1;
        first = Limits.NONE;
        second = Limits.NONE;
        for (int i = row * ShortLists.LENGTH, end = i + lists.lengths[row]; i < end; i++) {
            long reduced = lists.costs[i] - lists.prices[lists.columns[i]];
            second = Math.min(second, Math.max(first, reduced));
            if (reduced < first) {
                first = reduced;
                best = lists.columns[i];
            }
        }
    }
}
