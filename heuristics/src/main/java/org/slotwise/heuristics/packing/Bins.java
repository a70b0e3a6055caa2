package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.model.Buckets;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/** A packing under construction. */
public final class Bins {
    private static final int NO_BIN = -1;

    private final PackingSpace space;
    private final PackingProblem problem;
    private final int dimensions;
    private final int[] binOf;
    private final int[] supply;
    private final IntArrayList types = new IntArrayList();
    private long[] room = LongArrays.EMPTY_ARRAY;
    private int placed;

    public Bins(PackingSpace space) {
        this.space = space;
        problem = space.problem();
        dimensions = problem.dimensions();
        binOf = new int[problem.items()];
        Arrays.fill(binOf, NO_BIN);
        supply = IntStream.range(0, problem.types()).map(problem::usable).toArray();
    }

    public PackingSpace space() {
        return space;
    }

    public int count() {
        return types.size();
    }

    int[] supplyLeft() {
        return supply.clone();
    }

    int type(int bin) {
        return types.getInt(bin);
    }

    public boolean isPlaced(int item) {
        return binOf[item] != NO_BIN;
    }

    /** The items of each bin, and last those of none. */
    int[][] contents() {
        return Buckets.of(binOf.length, count() + 1, item -> isPlaced(item) ? binOf[item] : count());
    }

    /** What is left in each bin, bin by bin. The array is replaced as bins are opened. */
    long[] room() {
        return room;
    }

    double freeVolume(int bin) {
        double volume = 0;
        for (int d = 0; d < dimensions; d++) {
            volume += space.weights()[d] * room[bin * dimensions + d];
        }
        return volume;
    }

    boolean fits(int item, int bin) {
        return problem.sizes().fits(item, room, bin * dimensions);
    }

    public int open(int type) {
        room = LongArrays.grow(room, (count() + 1) * dimensions);
        problem.capacities().addTo(room, count() * dimensions, type, 1);
        supply[type]--;
        types.add(type);
        return count() - 1;
    }

    /** Opens a bin of the thriftiest type that is left and holds the item; -1 if there is none. */
    int openFor(int item) {
        for (int type : space.thriftiestFirst()) {
            if (supply[type] > 0 && problem.holds(type, item)) {
                return open(type);
            }
        }
        return NO_BIN;
    }

    /** Opens a bin for the items, unless there are none. */
    public void add(int type, IntList items) {
        int bin = items.isEmpty() ? NO_BIN : open(type);
        items.forEach(item -> put(item, bin));
    }

    public void put(int item, int bin) {
        problem.sizes().addTo(room, bin * dimensions, item, -1);
        binOf[item] = bin;
        placed++;
    }

    /** Gives each bin the cheapest type that is left and holds its items. */
    void downsize() {
        for (int bin = count() - 1; bin >= 0 && supply.length > 1; bin--) {
            for (int type : space.cheapestFirst()) {
                if (problem.cost(type) < problem.cost(type(bin)) && supply[type] > 0 && couldBe(bin, type)) {
                    problem.capacities().addTo(room, bin * dimensions, type(bin), -1);
                    problem.capacities().addTo(room, bin * dimensions, type, 1);
                    supply[type(bin)]++;
                    supply[type]--;
                    types.set(bin, type);
                    break;
                }
            }
        }
    }

    private boolean couldBe(int bin, int type) {
        for (int d = 0; d < dimensions; d++) {
            if (problem.capacities().get(type(bin), d) - room[bin * dimensions + d]
                    > problem.capacities().get(type, d)) {
                return false;
            }
        }
        return true;
    }

    boolean isComplete() {
        return placed == binOf.length;
    }

    long cost() {
        return types.intStream().mapToLong(problem::cost).sum();
    }

    /** The cost, less a part of each bin's that grows with the square of its fill; an unplaced item costs most. */
    double fitness() {
        double fitness = (binOf.length - placed) * (problem.dearest() + 1.0);
        for (int bin = 0; bin < count(); bin++) {
            double fill = 1
                    - freeVolume(bin)
                            / Math.max(Double.MIN_NORMAL, problem.capacities().dot(type(bin), space.weights()));
            fitness += problem.cost(type(bin)) * (1 - 0.5 * fill * fill);
        }
        return fitness;
    }

    /** Downsized, without empty bins; empty if an item has no bin. */
    public Optional<Costed<Packing>> finish() {
        if (!isComplete()) {
            return Optional.empty();
        }
        downsize();
        int[][] contents = contents();
        List<Packing.Bin> bins = IntStream.range(0, count())
                .filter(bin -> contents[bin].length > 0)
                .mapToObj(bin -> new Packing.Bin(type(bin), IntList.of(contents[bin])))
                .toList();
        return Optional.of(new Costed<>(
                new Packing(bins),
                bins.stream().mapToLong(bin -> problem.cost(bin.type())).sum()));
    }
}
