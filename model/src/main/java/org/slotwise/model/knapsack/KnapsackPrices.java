package org.slotwise.model.knapsack;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Safely;

/**
 * A price for each dimension: a point of the LP's dual. Under any prices, no selection earns more than the capacity
 * is worth plus what each item earns above its price. They start at the best common multiple of one over the capacity,
 * which is exact in one dimension (Dantzig), and improve by subgradient steps.
 */
public final class KnapsackPrices {
    private static final long WORK = 30_000_000;
    private static final int MOST_ROUNDS = 2000;
    private static final double FIRST_STEP = 0.3;
    private static final double LAST_STEP = 1e-4;

    private final KnapsackProblem problem;
    private final long[] capacity;
    private final int[] fitting;
    private double[] prices;
    private int[] byRatio;

    public KnapsackPrices(KnapsackProblem problem) {
        this.problem = problem;
        capacity = problem.capacity();
        fitting = IntStream.range(0, problem.items())
                .filter(item -> problem.profit(item) > 0 && problem.sizes().fits(item, capacity, 0))
                .toArray();
        prices = Arrays.stream(capacity)
                .mapToDouble(amount -> 1.0 / Math.max(1, amount))
                .toArray();
        byRatio = sortByRatio();
        scaleToBreakItem();
        if (capacity.length > 1) {
            // Few prices are soon found.
            long enough = Math.min(MOST_ROUNDS, 80L * capacity.length * capacity.length);
            descend((int) Math.min(enough, WORK / (1 + (long) fitting.length * capacity.length)));
            byRatio = sortByRatio();
        }
    }

    private void scaleToBreakItem() {
        double room = worthOfCapacity(prices);
        double ratio = 0;
        for (int item : byRatio) {
            room -= problem.sizes().dot(item, prices);
            if (room < 0) {
                ratio = ratio(item);
                break;
            }
        }
        double scale = ratio;
        Arrays.setAll(prices, d -> prices[d] * scale);
    }

    /** Steps are measured in what a whole capacity is worth, so that all dimensions move alike. */
    private void descend(int rounds) {
        double[] current = prices.clone();
        double unit = Math.max(worthOfCapacity(prices), 1e-3 * problem.totalProfit()) / capacity.length;
        double least = Double.POSITIVE_INFINITY;
        double[] heading = new double[capacity.length];
        for (int round = 0; round < rounds; round++) {
            long[] room = capacity.clone();
            double value = bound(current, room);
            if (value < least) {
                least = value;
                prices = current.clone();
            }
            double squares = 0;
            for (int d = 0; d < heading.length; d++) {
                double excess = current[d] == 0 && room[d] > 0 ? 0 : (double) -room[d] / Math.max(1, capacity[d]);
                heading[d] = 0.7 * heading[d] + excess;
                squares += heading[d] * heading[d];
            }
            double step = unit
                    * FIRST_STEP
                    * StrictMath.pow(LAST_STEP / FIRST_STEP, (double) round / rounds)
                    / Math.sqrt(squares + 1e-30);
            Arrays.setAll(current, d -> Math.max(0, current[d] + step * heading[d] / Math.max(1, capacity[d])));
        }
    }

    /** Also takes the items that earn more than their price out of the room. */
    private double bound(double[] at, long[] room) {
        double value = worthOfCapacity(at);
        for (int item : fitting) {
            double gain = problem.profit(item) - problem.sizes().dot(item, at);
            if (gain > 0) {
                value += gain;
                problem.sizes().addTo(room, 0, item, -1);
            }
        }
        return value;
    }

    private double worthOfCapacity(double[] at) {
        return IntStream.range(0, at.length)
                .mapToDouble(d -> at[d] * capacity[d])
                .sum();
    }

    /** No selection has more profit. */
    public long bound() {
        long all = Arrays.stream(fitting).mapToLong(problem::profit).sum();
        return Math.min(all, Safely.floor(bound(prices, capacity.clone())));
    }

    /** About how many items the LP takes: those that the capacity's worth pays for, in the order of their ratios. */
    public int count() {
        int[] items = byRatio;
        int count = 0;
        for (double room = worthOfCapacity(prices);
                count < items.length && room >= problem.sizes().dot(items[count], prices);
                count++) {
            room -= problem.sizes().dot(items[count], prices);
        }
        return count;
    }

    public double price(int dimension) {
        return prices[dimension];
    }

    /** What the item earns above its price. */
    public double gain(int item) {
        return problem.profit(item) - problem.sizes().dot(item, prices);
    }

    /** The item's profit over its price. */
    public double ratio(int item) {
        return problem.profit(item)
                / Math.max(Double.MIN_NORMAL * 1e20, problem.sizes().dot(item, prices));
    }

    /** The items that have a profit and fit on their own, the best ratio first. It must not be changed. */
    public int[] byRatio() {
        return byRatio;
    }

    private int[] sortByRatio() {
        return Arrays.stream(Buckets.sorted(fitting.length, i -> -ratio(fitting[i])))
                .map(i -> fitting[i])
                .toArray();
    }
}
