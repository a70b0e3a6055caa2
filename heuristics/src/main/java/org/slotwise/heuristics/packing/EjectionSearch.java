package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.Exact;
import org.slotwise.model.Vectors;
import org.slotwise.model.solve.Meter;

/**
 * Fits a pool of homeless items into a fixed set of bins, none of which ever overflows. A move puts one or two items
 * from the pool into a bin and ejects up to two, for the greatest gain in weight; an item gets heavier while it waits,
 * and may not be ejected soon after it is placed. After Buljubašić and Vasquez's search for bin packing (2016).
 */
final class EjectionSearch {
    private static final int MOST_BINS_SCANNED = 400;
    private static final int MOST_EJECTABLE = 12;
    private static final int MOST_COMPANIONS = 8;
    private static final int CHECKS_PER_STEP = 150;
    private static final double AGEING = 0.15;
    private static final int TENURE = 8;
    private static final int NONE = -1;

    final IntArrayList types = new IntArrayList();
    final List<IntArrayList> contents = new ArrayList<>();
    final IntArrayList pool = new IntArrayList();

    private final PackingSpace space;
    private final Vectors sizes;
    private final SplittableRandom random;
    private final List<long[]> rooms = new ArrayList<>();
    private final double[] weight;
    private final long[] pinnedUntil;
    private final long[] trial;
    private final int[] ejectable = new int[MOST_EJECTABLE];
    private final int[] companions = new int[MOST_COMPANIONS];
    private int companionCount;
    private long moves;
    private long checks;
    private double bestGain;
    private int bestBin;
    private int bestCompanion;
    private int bestFirst;
    private int bestSecond;

    EjectionSearch(PackingSpace space, SplittableRandom random) {
        this.space = space;
        this.random = random;
        sizes = space.problem().sizes();
        weight = new double[sizes.count()];
        pinnedUntil = new long[weight.length];
        trial = new long[sizes.dimensions()];
    }

    void clear() {
        types.clear();
        contents.clear();
        rooms.clear();
        pool.clear();
    }

    void addBin(int type, IntList items) {
        long[] room = space.problem().capacities().copyOf(type);
        items.forEach(item -> sizes.addTo(room, 0, item, -1));
        types.add(type);
        contents.add(new IntArrayList(items));
        rooms.add(room);
    }

    /** Its items join the pool, and the last bin takes its number. */
    void removeBin(int bin) {
        int last = types.size() - 1;
        pool.addAll(contents.get(bin));
        types.set(bin, types.getInt(last));
        contents.set(bin, contents.get(last));
        rooms.set(bin, rooms.get(last));
        types.removeInt(last);
        contents.remove(last);
        rooms.remove(last);
    }

    /** Returns whether the pool was emptied within so many moves. */
    boolean emptyPool(long mostMoves, Meter meter) {
        Arrays.setAll(weight, item -> space.volume(item) + Double.MIN_NORMAL);
        long last = Exact.add(moves, mostMoves);
        while (!pool.isEmpty() && !types.isEmpty() && moves++ < last && meter.spend(1 + checks / CHECKS_PER_STEP)) {
            checks = 0;
            move(pool.removeInt(Draws.below(random, pool.size())));
            for (int i = 0; i < pool.size(); i++) {
                weight[pool.getInt(i)] += AGEING * space.volume(pool.getInt(i));
            }
        }
        return pool.isEmpty();
    }

    private void move(int item) {
        companionCount = Math.min(pool.size(), MOST_COMPANIONS);
        pool.getElements(pool.size() - companionCount, companions, 0, companionCount);
        IntArrays.mergeSort(companions, 0, companionCount, (a, b) -> Double.compare(weight[b], weight[a]));
        bestGain = -Double.MIN_VALUE;
        int offset = Draws.below(random, types.size());
        for (int i = 0; i < Math.min(types.size(), MOST_BINS_SCANNED); i++) {
            scan((offset + i) % types.size(), item);
        }
        // No move may lose weight: the item waits instead, and gets heavier.
        if (bestGain < 0) {
            pool.add(item);
            return;
        }
        for (int ejected : new int[] {bestFirst, bestSecond}) {
            if (ejected != NONE) {
                contents.get(bestBin).rem(ejected);
                sizes.addTo(rooms.get(bestBin), 0, ejected, 1);
                pool.add(ejected);
            }
        }
        place(item);
        if (bestCompanion != NONE) {
            pool.rem(bestCompanion);
            place(bestCompanion);
        }
    }

    private void place(int item) {
        contents.get(bestBin).add(item);
        sizes.addTo(rooms.get(bestBin), 0, item, -1);
        pinnedUntil[item] = moves + 1 + Draws.below(random, TENURE);
    }

    private void scan(int bin, int item) {
        IntArrayList inside = contents.get(bin);
        int count = 0;
        int offset = inside.size() > MOST_EJECTABLE ? Draws.below(random, inside.size() - MOST_EJECTABLE + 1) : 0;
        for (int i = offset; i < inside.size() && count < MOST_EJECTABLE; i++) {
            if (pinnedUntil[inside.getInt(i)] <= moves) {
                ejectable[count++] = inside.getInt(i);
            }
        }
        long[] room = rooms.get(bin);
        consider(bin, room, item, NONE, NONE, weight[item]);
        for (int i = 0; i < count; i++) {
            double gain = weight[item] - weight[ejectable[i]];
            consider(bin, room, item, ejectable[i], NONE, gain);
            for (int j = 0; j < i; j++) {
                consider(bin, room, item, ejectable[i], ejectable[j], gain - weight[ejectable[j]]);
            }
        }
        checks += 1 + count * (count + 1) / 2;
    }

    private void consider(int bin, long[] room, int item, int first, int second, double gain) {
        if (gain + (companionCount > 0 ? weight[companions[0]] : 0) <= bestGain) {
            return;
        }
        for (int d = 0; d < trial.length; d++) {
            trial[d] = room[d]
                    - sizes.get(item, d)
                    + (first == NONE ? 0 : sizes.get(first, d))
                    + (second == NONE ? 0 : sizes.get(second, d));
            if (trial[d] < 0) {
                return;
            }
        }
        int companion = NONE;
        for (int i = 0; i < companionCount && companion == NONE && gain + weight[companions[i]] > bestGain; i++) {
            companion = sizes.fits(companions[i], trial, 0) ? companions[i] : NONE;
        }
        double total = gain + (companion == NONE ? 0 : weight[companion]);
        if (total > bestGain) {
            bestGain = total;
            bestBin = bin;
            bestCompanion = companion;
            bestFirst = first;
            bestSecond = second;
        }
    }
}
