package org.slotwise.model.packing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.Vectors;

/** Bounds that need no solver: the cheapest capacity that covers each dimension, and items that exclude one another. */
public final class PackingBounds {
    private static final int MOST_IN_CLIQUE_SEARCH = 2000;
    private static final int MOST_PARTS = 4;

    private PackingBounds() {}

    /** An item that fits no bin, or a dimension in which all bins together are too small. */
    public static Optional<String> obstacle(PackingProblem problem) {
        int[] types = IntStream.range(0, problem.types())
                .filter(type -> problem.usable(type) > 0)
                .toArray();
        for (int item = 0; item < problem.items(); item++) {
            int type = 0;
            while (type < types.length && !problem.holds(types[type], item)) {
                type++;
            }
            if (type == types.length) {
                Vectors sizes = problem.sizes();
                String size = Arrays.stream(sizes.copyOf(item))
                        .mapToObj(amount -> sizes.decimal(amount).toPlainString())
                        .collect(Collectors.joining(", "));
                return Optional.of(sizes.labels().of(item) + ", of size " + size + ", fits no bin");
            }
        }
        return IntStream.range(0, problem.dimensions())
                .filter(d -> supplied(problem, d) < problem.total(d))
                .mapToObj(d -> "the items need " + problem.sizes().decimal(problem.total(d)) + " of "
                        + problem.dimensionLabels().of(d) + ", and all bins together hold "
                        + problem.sizes().decimal(supplied(problem, d)))
                .findFirst();
    }

    private static long supplied(PackingProblem problem, int dimension) {
        return IntStream.range(0, problem.types())
                .mapToLong(type -> Exact.multiply(problem.capacities().get(type, dimension), problem.usable(type)))
                .reduce(0, Exact::add);
    }

    /** No packing costs less. There must be no {@link #obstacle}. */
    public static long bound(PackingProblem problem) {
        long[] largest = new long[problem.dimensions()];
        Arrays.setAll(
                largest,
                d -> IntStream.range(0, problem.types())
                        .mapToLong(type -> problem.capacities().get(type, d))
                        .max()
                        .orElse(0));
        long bins = clique(problem, largest);
        long bound = 0;
        for (int d = 0; d < largest.length; d++) {
            bins = Math.max(bins, binsByShare(problem, d, largest[d]));
            bound = Math.max(bound, cover(problem, d));
        }
        long cheapest = IntStream.range(0, problem.types())
                .mapToLong(problem::cost)
                .min()
                .orElse(0);
        return roundUp(problem, Math.max(bound, bins * cheapest));
    }

    /** Every total cost is a multiple of the costs' common divisor. */
    public static long roundUp(PackingProblem problem, long bound) {
        long grain = Math.max(
                1, IntStream.range(0, problem.types()).mapToLong(problem::cost).reduce(0, Exact::gcd));
        return Exact.ceilDiv(Math.min(bound, Limits.SUM + 1), grain) * grain;
    }

    private static long cover(PackingProblem problem, int dimension) {
        IntToLongFunction capacity = type -> problem.capacities().get(type, dimension);
        double missing = Safely.lower(problem.total(dimension));
        double cost = 0;
        for (int type :
                Buckets.sorted(problem.types(), t -> problem.cost(t) / (capacity.applyAsLong(t) + Double.MIN_NORMAL))) {
            double offered = (double) problem.usable(type) * capacity.applyAsLong(type);
            if (offered > 0 && missing > 0) {
                cost += Math.min(missing, offered) / capacity.applyAsLong(type) * problem.cost(type);
                missing -= offered;
            }
        }
        return Safely.ceil(cost);
    }

    /** The whole size, and Fekete and Schepers' rounding of each item to the k-ths of a bin that it rules out. */
    private static long binsByShare(PackingProblem problem, int dimension, long capacity) {
        if (capacity == 0) {
            return 0;
        }
        long most = Exact.ceilDiv(problem.total(dimension), capacity);
        for (int k = 1; k <= MOST_PARTS && capacity <= Long.MAX_VALUE / (k + 1); k++) {
            long parts = 0;
            for (int item = 0; item < problem.items(); item++) {
                long scaled = problem.sizes().get(item, dimension) * (k + 1);
                parts += scaled / capacity * (scaled % capacity == 0 ? k : k + 1);
            }
            most = Math.max(most, Exact.ceilDiv(parts, k * (k + 1L)));
        }
        return most;
    }

    /** Items of which no two share a bin, found greedily among the largest. */
    private static long clique(PackingProblem problem, long[] capacity) {
        double[] perCapacity = Arrays.stream(capacity)
                .mapToDouble(amount -> 1.0 / Math.max(1, amount))
                .toArray();
        Vectors sizes = problem.sizes();
        IntArrayList clique = new IntArrayList();
        for (int item :
                Buckets.sorted(Math.min(sizes.count(), MOST_IN_CLIQUE_SEARCH), i -> -sizes.dot(i, perCapacity))) {
            long[] room = capacity.clone();
            sizes.addTo(room, 0, item, -1);
            if (clique.intStream().noneMatch(member -> sizes.fits(member, room, 0))) {
                clique.add(item);
            }
        }
        return clique.size();
    }
}
