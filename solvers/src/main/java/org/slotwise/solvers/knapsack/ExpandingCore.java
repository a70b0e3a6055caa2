package org.slotwise.solvers.knapsack;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.heuristics.knapsack.KnapsackSpace;
import org.slotwise.model.Exact;
import org.slotwise.model.Vectors;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;

/**
 * The exact algorithm for one dimension, after Pisinger's minknap (1997). From the greedy selection it considers the
 * items on either side of the break item in turn, keeping the selections that no other dominates and whose LP bound
 * beats the best. Once they are many, a bound on the number of items (Martello, Pisinger and Toth, 1999) often ends it.
 */
final class ExpandingCore {
    private static final int STATES_WORTH_COUNTING = 500;
    private static final int MOST_CHANGES = 60_000_000;
    private static final int STATES_PER_STEP = 128;

    private final Turn<KnapsackSpace, Costed<Selection>> turn;
    private final int[] items;
    private final long[] profit;
    private final long[] weight;
    private final long capacity;
    private int breakItem;
    /** The next items to add and to remove. */
    private int after;

    private int before;
    private long best;
    private int bestChange = -1;
    /** States by rising weight and profit. Each has the last of a chain of changes from the greedy selection. */
    private States states = new States();

    private States merged = new States();
    private final IntArrayList changedItem = new IntArrayList();
    private final IntArrayList earlierChange = new IntArrayList();

    private static final class States {
        private long[] weights = new long[16];
        private long[] profits = new long[16];
        private int[] changes = new int[16];
        private int size;

        void add(long weight, long profit, int change) {
            if (size == weights.length) {
                weights = Arrays.copyOf(weights, 2 * size);
                profits = Arrays.copyOf(profits, 2 * size);
                changes = Arrays.copyOf(changes, 2 * size);
            }
            weights[size] = weight;
            profits[size] = profit;
            changes[size++] = change;
        }
    }

    private ExpandingCore(Turn<KnapsackSpace, Costed<Selection>> turn) {
        this.turn = turn;
        KnapsackProblem problem = turn.space().problem();
        Vectors sizes = problem.sizes();
        items = turn.space().byRatio().clone();
        // Floating point has sorted them nearly; the proof needs them exactly so.
        IntArrays.mergeSort(
                items,
                (a, b) ->
                        Exact.compareProducts(problem.profit(b), sizes.get(a, 0), problem.profit(a), sizes.get(b, 0)));
        profit = new long[items.length];
        weight = new long[items.length];
        long divisor = 0;
        for (int i = 0; i < items.length; i++) {
            profit[i] = problem.profit(items[i]);
            weight[i] = sizes.get(items[i], 0);
            divisor = Exact.gcd(weight[i], divisor);
        }
        capacity = problem.capacity()[0] - problem.capacity()[0] % Math.max(1, divisor);
    }

    static void solve(Turn<KnapsackSpace, Costed<Selection>> turn) {
        new ExpandingCore(turn).run();
    }

    private void run() {
        long filled = 0;
        for (; breakItem < items.length && filled + weight[breakItem] <= capacity; breakItem++) {
            filled += weight[breakItem];
            best += profit[breakItem];
        }
        states.add(filled, best, -1);
        long greedyProfit = best;
        after = breakItem;
        before = breakItem - 1;
        CardinalityBound counted = null;
        boolean proved = breakItem == items.length;
        long room = Math.min(MOST_CHANGES, Runtime.getRuntime().maxMemory() / 200);
        while (!proved && changedItem.size() < room && turn.meter().spend(1 + states.size / STATES_PER_STEP)) {
            boolean adds = before < 0 || (after < items.length && after - breakItem <= breakItem - 1 - before);
            int item = adds ? after++ : before--;
            long sign = adds ? 1 : -1;
            if (canBeat(greedyProfit + sign * profit[item], filled + sign * weight[item], breakItem)) {
                expand(item, sign);
            }
            if (counted == null && states.size > STATES_WORTH_COUNTING) {
                counted = new CardinalityBound(profit, weight, capacity, best);
            }
            proved = states.size == 0
                    || (before < 0 && after == items.length)
                    || (counted != null && best >= counted.bound());
        }
        Costed<Selection> selection = turn.space().costed(selection());
        turn.offer(selection);
        if (proved) {
            turn.prove(BigInteger.valueOf(selection.cost()));
        }
    }

    /** Whether filling or emptying the state to the capacity, at that item's ratio, beats the best. */
    private boolean canBeat(long stateProfit, long stateWeight, int item) {
        return Exact.compareProducts(capacity - stateWeight, profit[item], best + 1 - stateProfit, weight[item]) >= 0;
    }

    /** Merges the states with their copies that add or remove the item. */
    private void expand(int item, long sign) {
        long addedWeight = sign * weight[item];
        long addedProfit = sign * profit[item];
        long highest = Long.MIN_VALUE;
        merged.size = 0;
        for (int kept = 0, changed = 0; kept < states.size || changed < states.size; ) {
            boolean isChanged = kept == states.size
                    || (changed < states.size && states.weights[changed] + addedWeight < states.weights[kept]);
            int from = isChanged ? changed++ : kept++;
            long stateProfit = states.profits[from] + (isChanged ? addedProfit : 0);
            if (stateProfit > highest) {
                highest = stateProfit;
                keep(
                        states.weights[from] + (isChanged ? addedWeight : 0),
                        stateProfit,
                        states.changes[from],
                        isChanged ? item : -1);
            }
        }
        States spent = states;
        states = merged;
        merged = spent;
    }

    private void keep(long stateWeight, long stateProfit, int lastChange, int item) {
        boolean fits = stateWeight <= capacity;
        boolean isBest = fits && stateProfit > best;
        best = isBest ? stateProfit : best;
        boolean promising = fits
                ? after < items.length && canBeat(stateProfit, stateWeight, after)
                : before >= 0 && canBeat(stateProfit, stateWeight, before);
        int change = lastChange;
        if (item >= 0 && (isBest || promising)) {
            change = changedItem.size();
            changedItem.add(item);
            earlierChange.add(lastChange);
        }
        bestChange = isBest ? change : bestChange;
        if (promising) {
            merged.size -= merged.size > 0 && merged.weights[merged.size - 1] == stateWeight ? 1 : 0;
            merged.add(stateWeight, stateProfit, change);
        }
    }

    private IntList selection() {
        BitSet taken = new BitSet();
        taken.set(0, breakItem);
        for (int change = bestChange; change >= 0; change = earlierChange.getInt(change)) {
            taken.flip(changedItem.getInt(change));
        }
        return IntList.of(taken.stream().map(i -> items[i]).toArray());
    }
}
