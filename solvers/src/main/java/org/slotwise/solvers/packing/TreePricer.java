package org.slotwise.solvers.packing;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.packing.Kinds;
import org.slotwise.heuristics.packing.PackingSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.Vectors;

/**
 * Prices one bin type by branch and bound, for any sizes. It finds the best filling that begins with each kind, and is
 * quick when few items share a bin.
 */
final class TreePricer implements Pricer {
    private static final long MOST_CHECKS = 3_000_000;
    private static final int DEEPEST = 200;
    private static final int CHECKS_PER_STEP = 200;

    private final PackingSpace space;
    private final Kinds kinds;
    private final Vectors sizes;
    private final IntArrayList path = new IntArrayList();
    private final int[][] candidates = new int[DEEPEST + 1][];
    private double[] prices = DoubleArrays.EMPTY_ARRAY;
    private int[] left = IntArrays.EMPTY_ARRAY;
    private double[] density = DoubleArrays.EMPTY_ARRAY;
    private long[] room = LongArrays.EMPTY_ARRAY;
    private @Nullable IntList best;
    private double bestWorth;
    private long checks;
    private long limit;
    private boolean cutShort;

    TreePricer(PackingSpace space, Kinds kinds) {
        this.space = space;
        this.kinds = kinds;
        sizes = space.problem().sizes();
        Arrays.fill(candidates, IntArrays.EMPTY_ARRAY);
    }

    @Override
    public void reset(double[] newPrices, int[] demand) {
        prices = newPrices;
        left = demand.clone();
        density = IntStream.range(0, left.length)
                .mapToDouble(kind -> prices[kind] / Math.max(1e-200, space.volume(kinds.sample(kind))))
                .toArray();
        candidates[0] = Arrays.stream(Buckets.sorted(left.length, kind -> -density[kind]))
                .filter(kind -> prices[kind] > 0 && left[kind] > 0)
                .toArray();
    }

    @Override
    public Worth price(int type, double threshold, Consumer<IntList> found) {
        room = space.problem().capacities().copyOf(type);
        double volume = space.problem().capacities().dot(type, space.weights());
        double most = threshold;
        int[] roots = candidates[0];
        checks = 0;
        cutShort = false;
        for (int i = 0; i < roots.length && density[roots[i]] * volume + 1e-9 > threshold; i++) {
            best = null;
            bestWorth = threshold;
            limit = checks
                    + Math.max(MOST_CHECKS / roots.length, (MOST_CHECKS - checks) / 20)
                            / space.problem().types()
                    + roots.length;
            if (sizes.fits(kinds.sample(roots[i]), room, 0)) {
                take(0, i, roots.length, 0, volume);
            }
            most = Math.max(most, bestWorth);
            if (best != null) {
                found.accept(best);
            }
        }
        return new Worth(cutShort ? Double.POSITIVE_INFINITY : most, 1 + checks / CHECKS_PER_STEP);
    }

    /** Adds the candidate at that depth and index, and goes on with those from it on that still fit. */
    private void take(int depth, int index, int count, double worthBefore, double volumeBefore) {
        int kind = candidates[depth][index];
        double worth = worthBefore + prices[kind];
        double volume = Math.max(0, volumeBefore - space.volume(kinds.sample(kind))) + 1e-12 * volumeBefore + 1e-190;
        path.push(kind);
        left[kind]--;
        sizes.addTo(room, 0, kinds.sample(kind), -1);
        if (worth > bestWorth) {
            bestWorth = worth;
            best = new IntArrayList(path);
        }
        if (depth == DEEPEST || checks > limit) {
            cutShort = true;
        } else {
            int fitting = narrow(depth, index, count);
            for (int i = 0; i < fitting && worth + density[candidates[depth + 1][i]] * volume > bestWorth; i++) {
                take(depth + 1, i, fitting, worth, volume);
            }
        }
        sizes.addTo(room, 0, kinds.sample(kind), 1);
        left[kind]++;
        path.popInt();
    }

    private int narrow(int depth, int from, int count) {
        candidates[depth + 1] = IntArrays.ensureCapacity(candidates[depth + 1], left.length);
        int fitting = 0;
        for (int i = from; i < count; i++) {
            int kind = candidates[depth][i];
            if (left[kind] > 0 && sizes.fits(kinds.sample(kind), room, 0)) {
                candidates[depth + 1][fitting++] = kind;
            }
        }
        checks += 1 + count - from;
        return fitting;
    }
}
