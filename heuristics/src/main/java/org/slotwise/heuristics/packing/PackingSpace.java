package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Frame;
import org.slotwise.model.Buckets;
import org.slotwise.model.Vectors;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingBounds;
import org.slotwise.model.packing.PackingProblem;

/** A packing problem with its items and bin types put in order. */
public final class PackingSpace {
    public static final Frame<PackingProblem, PackingSpace, Packing> FRAME = new Frame<>() {
        @Override
        public String kind() {
            return PackingProblem.KIND;
        }

        @Override
        public Optional<String> obstacle(PackingProblem problem) {
            return PackingBounds.obstacle(problem);
        }

        @Override
        public PackingSpace prepare(PackingProblem problem) {
            return new PackingSpace(problem);
        }

        @Override
        public long bound(PackingSpace space) {
            return PackingBounds.bound(space.problem);
        }

        @Override
        public Optional<Costed<Packing>> first(PackingSpace space) {
            return FitRules.firstFitDecreasing(space);
        }

        @Override
        public Packing restore(PackingSpace space, Packing packing) {
            return space.classes.split(packing);
        }

        @Override
        public BigDecimal value(PackingProblem problem, long cost) {
            return problem.value(cost);
        }
    };

    private final TypeClasses classes;
    private final PackingProblem problem;
    private final double[] weights;
    private final double[] volumes;
    private final int[] decreasing;
    private final int[] thriftiestFirst;
    private final int[] cheapestFirst;

    private PackingSpace(PackingSpace other, int[] typeOrder) {
        classes = other.classes;
        problem = other.problem;
        weights = other.weights;
        volumes = other.volumes;
        decreasing = other.decreasing;
        cheapestFirst = other.cheapestFirst;
        thriftiestFirst = typeOrder;
    }

    private PackingSpace(PackingProblem original) {
        classes = new TypeClasses(original);
        problem = classes.merged();
        Vectors capacities = problem.capacities();
        // A dimension counts by how many of the largest bins it would fill.
        weights = IntStream.range(0, problem.dimensions())
                .mapToDouble(d -> {
                    double largest = Math.max(
                            1,
                            IntStream.range(0, problem.types())
                                    .mapToLong(type -> capacities.get(type, d))
                                    .max()
                                    .orElse(1));
                    return problem.total(d) / largest / largest;
                })
                .toArray();
        volumes = IntStream.range(0, problem.items())
                .mapToDouble(item -> problem.sizes().dot(item, weights))
                .toArray();
        decreasing = Buckets.sorted(volumes.length, item -> -volumes[item]);
        thriftiestFirst = Buckets.sorted(problem.types(), type -> (problem.cost(type) + 1e-9) / partOfAll(type));
        cheapestFirst = Buckets.sorted(problem.types(), problem::cost);
    }

    /** The same, but the types in greatest supply are opened first, which saves scarce ones for items that need them. */
    PackingSpace sparing() {
        int[] order = thriftiestFirst.clone();
        IntArrays.stableSort(order, (a, b) -> Integer.compare(problem.usable(b), problem.usable(a)));
        return new PackingSpace(this, order);
    }

    /** The part of all items that a bin of the type could hold, if they were finely mixed. */
    private double partOfAll(int type) {
        return IntStream.range(0, weights.length)
                .filter(d -> problem.total(d) > 0)
                .mapToDouble(d -> (double) problem.capacities().get(type, d) / problem.total(d))
                .reduce(1, Math::min);
    }

    /** The problem with its alike bin types merged. */
    public PackingProblem problem() {
        return problem;
    }

    /** What a unit of each dimension adds to a volume. It must not be changed. */
    public double[] weights() {
        return weights;
    }

    /** The item's size as one number. */
    public double volume(int item) {
        return volumes[item];
    }

    /** The items by falling volume. It must not be changed. */
    public int[] decreasing() {
        return decreasing;
    }

    /** The first position in {@link #decreasing} with no more than that volume. */
    int firstWithin(double volume) {
        int low = 0;
        int high = decreasing.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (volume(decreasing[middle]) > volume) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The types by rising cost for what they hold. */
    int[] thriftiestFirst() {
        return thriftiestFirst;
    }

    int[] cheapestFirst() {
        return cheapestFirst;
    }
}
