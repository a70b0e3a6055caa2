package org.slotwise.solvers.knapsack;

import java.util.Arrays;

/**
 * A bound for one dimension that also counts items: no more fit than the lightest allow, and no fewer beat a known profit
 * than the richest need. It prices both weight and count, which closes the gap when profit is weight plus a constant.
 */
final class CardinalityBound {
    private final long bound;

    /** The items must be sorted by ratio, and not all fit. */
    CardinalityBound(long[] profit, long[] weight, long capacity, long known) {
        int most = count(Arrays.stream(weight).sorted().toArray(), capacity);
        int fewest =
                count(Arrays.stream(profit).map(p -> -p).sorted().map(p -> -p).toArray(), known) + 1;
        int breakItem = count(weight, capacity);
        double least = Double.POSITIVE_INFINITY;
        // The best prices put two items exactly on the line; those near the break item are the likely ones.
        for (int distance = 1; distance < profit.length; distance *= 2) {
            int other = breakItem + distance < profit.length ? breakItem + distance : Math.max(0, breakItem - distance);
            double perWeight = (double) (profit[other] - profit[breakItem]) / (weight[other] - weight[breakItem]);
            if (perWeight >= 0 && Double.isFinite(perWeight)) {
                double perItem = profit[breakItem] - perWeight * weight[breakItem];
                double value = perWeight * capacity + perItem * (perItem >= 0 ? most : fewest);
                double magnitude = perWeight * capacity + Math.abs(perItem) * profit.length;
                for (int i = 0; i < profit.length; i++) {
                    value += Math.max(0, profit[i] - perWeight * weight[i] - perItem);
                    magnitude += profit[i] + perWeight * weight[i];
                }
                least = Math.min(least, value + magnitude * profit.length * Math.ulp(1.0));
            }
        }
        bound = (long) Math.floor(least);
    }

    /** How many of the amounts, from the first on, add up to no more than the limit. */
    private static int count(long[] amounts, long limit) {
        int count = 0;
        for (long left = limit; count < amounts.length && amounts[count] <= left; count++) {
            left -= amounts[count];
        }
        return count;
    }

    /** No selection that beats the known profit has more. */
    long bound() {
        return bound;
    }
}
