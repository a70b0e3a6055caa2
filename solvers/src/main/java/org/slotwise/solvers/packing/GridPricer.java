package org.slotwise.solvers.packing;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.packing.Kinds;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Vectors;
import org.slotwise.model.packing.PackingProblem;

/**
 * Prices all bin types at once, by dynamic programming over every capacity vector up to the largest. It lets a filling
 * repeat a kind without limit, which keeps its bound valid; what it hands out is cut down to the demand.
 */
final class GridPricer implements Pricer {
    private static final long MOST_CELLS = 300_000;
    private static final int FILLINGS_IN_ALL = 24;

    private final PackingProblem problem;
    private final long[] divisors;
    private final int[] extents;
    private final int[] strides;
    private final int[][] sizes;
    private final int[] offsets;
    private final double[] worth;
    private final int[] lastKind;
    private double[] prices = DoubleArrays.EMPTY_ARRAY;
    private int[] demand = IntArrays.EMPTY_ARRAY;
    private long cellsVisited;

    private GridPricer(PackingProblem problem, Kinds kinds, long[] divisors, int[] extents) {
        this.problem = problem;
        this.divisors = divisors;
        this.extents = extents;
        strides = new int[extents.length + 1];
        Arrays.setAll(strides, d -> d == 0 ? 1 : strides[d - 1] * extents[d - 1]);
        sizes = IntStream.range(0, kinds.count())
                .mapToObj(kind -> coordinates(problem.sizes(), kinds.sample(kind)))
                .toArray(int[][]::new);
        offsets = Arrays.stream(sizes).mapToInt(this::cell).toArray();
        worth = new double[strides[extents.length]];
        lastKind = new int[worth.length];
    }

    /** The pricer, if the grid is small and no item is of size 0. */
    static Optional<Pricer> of(PackingProblem problem, Kinds kinds) {
        int dimensions = problem.dimensions();
        long[] divisors = new long[dimensions];
        Arrays.setAll(
                divisors,
                d -> IntStream.range(0, kinds.count())
                        .mapToLong(kind -> problem.sizes().get(kinds.sample(kind), d))
                        .reduce(0, Exact::gcd));
        Arrays.setAll(divisors, d -> divisors[d] == 0 ? Limits.NONE : divisors[d]);
        long[] extents = new long[dimensions];
        Arrays.setAll(
                extents,
                d -> 1
                        + IntStream.range(0, problem.types())
                                        .mapToLong(type -> problem.capacities().get(type, d))
                                        .max()
                                        .orElse(0)
                                / divisors[d]);
        boolean weightless = Arrays.stream(problem.sizes().copyOf(kinds.sample(kinds.count() - 1)))
                .allMatch(size -> size == 0);
        return weightless || Arrays.stream(extents).reduce(1, Exact::multiply) > MOST_CELLS
                ? Optional.empty()
                : Optional.of(new GridPricer(
                        problem,
                        kinds,
                        divisors,
                        Arrays.stream(extents).mapToInt(extent -> (int) extent).toArray()));
    }

    private int[] coordinates(Vectors vectors, int index) {
        return IntStream.range(0, extents.length)
                .map(d -> (int) (vectors.get(index, d) / divisors[d]))
                .toArray();
    }

    private int cell(int[] coordinates) {
        return IntStream.range(0, extents.length)
                .map(d -> coordinates[d] * strides[d])
                .sum();
    }

    @Override
    public void reset(double[] newPrices, int[] newDemand) {
        prices = newPrices;
        demand = newDemand;
        Arrays.fill(worth, 0);
        Arrays.fill(lastKind, -1);
        // Smallest first: a kind that smaller ones can replace at no loss is then left out.
        for (int kind = sizes.length - 1; kind >= 0; kind--) {
            if (demand[kind] > 0 && prices[kind] > worth[offsets[kind]]) {
                sweep(kind, extents.length - 1, 0);
            }
        }
    }

    private void sweep(int kind, int dimension, int base) {
        if (dimension > 0) {
            for (int at = sizes[kind][dimension]; at < extents[dimension]; at++) {
                sweep(kind, dimension - 1, base + at * strides[dimension]);
            }
            return;
        }
        for (int cell = base + sizes[kind][0]; cell < base + extents[0]; cell++) {
            double with = worth[cell - offsets[kind]] + prices[kind];
            if (with > worth[cell]) {
                worth[cell] = with;
                lastKind[cell] = kind;
            }
        }
        cellsVisited += extents[0];
    }

    @Override
    public Worth price(int type, double threshold, Consumer<IntList> found) {
        int[] capacity = coordinates(problem.capacities(), type);
        int full = cell(capacity);
        IntToDoubleFunction startingWith = kind -> demand[kind] > 0 && prices[kind] > 0 && fits(kind, capacity)
                ? prices[kind] + worth[full - offsets[kind]]
                : 0;
        if (worth[full] > threshold) {
            Arrays.stream(Buckets.sorted(sizes.length, kind -> -startingWith.applyAsDouble(kind)))
                    .limit(Math.max(2, FILLINGS_IN_ALL / problem.types()))
                    .filter(kind -> startingWith.applyAsDouble(kind) > threshold)
                    .mapToObj(kind -> filling(kind, full))
                    .filter(filling -> filling.intStream()
                                    .mapToDouble(kind -> prices[kind])
                                    .sum()
                            > threshold)
                    .forEach(found);
        }
        long steps = 1 + cellsVisited / 1000 + sizes.length / 20;
        cellsVisited = 0;
        return new Worth(worth[full], steps);
    }

    private boolean fits(int kind, int[] capacity) {
        for (int d = 0; d < capacity.length; d++) {
            if (sizes[kind][d] > capacity[d]) {
                return false;
            }
        }
        return true;
    }

    private IntList filling(int first, int full) {
        IntArrayList kinds = IntArrayList.of(first);
        Int2IntOpenHashMap copies = new Int2IntOpenHashMap(new int[] {first}, new int[] {1});
        for (int cell = full - offsets[first]; lastKind[cell] >= 0; cell -= offsets[lastKind[cell]]) {
            if (copies.addTo(lastKind[cell], 1) < demand[lastKind[cell]]) {
                kinds.add(lastKind[cell]);
            }
        }
        return kinds;
    }
}
