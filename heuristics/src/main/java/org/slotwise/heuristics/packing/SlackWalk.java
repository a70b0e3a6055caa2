package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.Vectors;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.solve.Meter;

/**
 * For bins that are all alike, when a packing in one bin fewer can waste almost nothing. It keeps only bins that are
 * full enough, and pools all other items. A step builds one more such bin around a pooled item, stealing one or two
 * items if it must; the bins that were robbed go to the pool. After Fleszar and Hindi's minimum bin slack (2002).
 */
final class SlackWalk {
    private static final int MOST_CHECKS = 6000;
    private static final int MOST_POOLED_TRIED = 40;
    private static final int CHECKS_PER_STEP = 200;
    private static final int DEEPEST = 100;

    /** How often a bin may waste all that is left to waste, and not just its share. */
    private static final double SPLURGE_CHANCE = 0.1;

    private static final double DOUBLE_THEFT_CHANCE = 0.1;
    private static final double DISSOLVE_CHANCE = 0.02;

    private final PackingSpace space;
    private final Vectors sizes;
    private final SplittableRandom random;
    private final double capacity;
    private final double tolerance;
    private final List<IntList> bins = new ArrayList<>();
    private final DoubleArrayList slacks = new DoubleArrayList();
    private final int[] binOf;
    private final long[] pinnedUntil;
    private final IntArrayList pool = new IntArrayList();
    private final IntArrayList path = new IntArrayList();
    private final int target;
    private long[] room = LongArrays.EMPTY_ARRAY;
    private double budget;
    private double allowed;
    private long steps;
    private int checks;

    private SlackWalk(PackingSpace space, int target, SplittableRandom random) {
        this.space = space;
        this.target = target;
        this.random = random;
        sizes = space.problem().sizes();
        capacity = space.problem().capacities().dot(0, space.weights());
        tolerance = 1e-9 * capacity;
        binOf = new int[sizes.count()];
        pinnedUntil = new long[binOf.length];
        budget = target * capacity
                - IntStream.range(0, binOf.length).mapToDouble(space::volume).sum();
        Arrays.fill(binOf, -1);
        pool.addElements(0, space.decreasing());
    }

    /** Whether a packing in so many bins would leave less than a hundredth of them empty. */
    static boolean suits(PackingSpace space, int target) {
        double volume = IntStream.range(0, space.problem().items())
                .mapToDouble(space::volume)
                .sum();
        return space.problem().types() == 1
                && volume > 0.99 * target * space.problem().capacities().dot(0, space.weights());
    }

    static Optional<Costed<Packing>> pack(PackingSpace space, int target, Meter meter, SplittableRandom random) {
        SlackWalk walk = new SlackWalk(space, target, random);
        while (!walk.pool.isEmpty()
                && walk.budget > -walk.tolerance
                && meter.spend(1 + walk.checks / CHECKS_PER_STEP)) {
            walk.step();
        }
        if (!walk.pool.isEmpty() || walk.bins.size() > target) {
            return Optional.empty();
        }
        Bins packed = new Bins(space);
        walk.bins.forEach(items -> packed.add(0, items));
        return packed.finish();
    }

    private void step() {
        steps++;
        // The largest items are the hardest to place, so they go while there is still a choice.
        int seed = 0;
        for (int draws = random.nextBoolean() ? 1 : pool.size(), i = 0, at = Draws.below(random, pool.size());
                i < draws;
                i++, at = (at + 1) % pool.size()) {
            seed = i == 0 || space.volume(pool.getInt(at)) > space.volume(pool.getInt(seed)) ? at : seed;
        }
        int tried = Math.min(pool.size(), MOST_POOLED_TRIED);
        for (int i = 0; i < tried; i++) {
            int other = i == 0 ? seed : Draws.between(random, i, pool.size());
            pool.set(i, pool.set(other, pool.getInt(i)));
        }
        int open = Math.max(1, target - bins.size());
        allowed = tolerance
                + budget * (Draws.chance(random, SPLURGE_CHANCE) ? 1 : Math.min(1, 2 * random.nextDouble() / open));
        checks = 0;
        for (int stolen = 0; stolen <= (Draws.chance(random, DOUBLE_THEFT_CHANCE) ? 2 : 1); stolen++) {
            room = space.problem().capacities().copyOf(0);
            path.clear();
            if (add(pool.getInt(0), 1, capacity, stolen, checks + MOST_CHECKS)) {
                build();
                return;
            }
        }
        if (!bins.isEmpty() && Draws.chance(random, DISSOLVE_CHANCE)) {
            dissolve(random.ints(8, 0, bins.size())
                    .reduce((a, b) -> slacks.getDouble(b) > slacks.getDouble(a) ? b : a)
                    .orElseThrow());
        }
    }

    /** Adds the item and goes on, with pooled items from that position on and so many stolen, until little is free. */
    private boolean add(int item, int from, double freeBefore, int stolen, int limit) {
        double free = freeBefore - space.volume(item);
        path.push(item);
        sizes.addTo(room, 0, item, -1);
        if (free <= allowed) {
            return true;
        }
        for (int i = from; i < pool.size() && checks++ < limit && path.size() < DEEPEST; i++) {
            if (sizes.fits(pool.getInt(i), room, 0) && add(pool.getInt(i), i + 1, free, stolen, limit)) {
                return true;
            }
        }
        if (stolen > 0 && checks < limit && steal(free, stolen, limit)) {
            return true;
        }
        sizes.addTo(room, 0, path.popInt(), 1);
        return false;
    }

    /** The last stolen item must close the bin, so it is looked for among those of the right volume only. */
    private boolean steal(double free, int stolen, int limit) {
        int from = space.firstWithin(free + tolerance);
        int to = stolen > 1 ? binOf.length : space.firstWithin(free - allowed - tolerance);
        int offset = to > from ? Draws.below(random, to - from) : 0;
        checks += 10;
        for (int i = 0; i < to - from && checks++ < limit; i++) {
            int item = space.decreasing()[from + (offset + i) % (to - from)];
            boolean available = binOf[item] >= 0 && pinnedUntil[item] <= steps && !path.contains(item);
            if (available && sizes.fits(item, room, 0) && add(item, pool.size(), free, stolen - 1, limit)) {
                return true;
            }
        }
        return false;
    }

    private void build() {
        path.forEach(item -> {
            if (binOf[item] >= 0) {
                dissolve(binOf[item]);
            }
        });
        path.forEach(item -> {
            pool.rem(item);
            binOf[item] = bins.size();
            pinnedUntil[item] = steps + 2;
        });
        bins.add(new IntArrayList(path));
        slacks.add(capacity - path.intStream().mapToDouble(space::volume).sum());
        budget -= slacks.topDouble();
    }

    private void dissolve(int bin) {
        int last = bins.size() - 1;
        bins.get(last).forEach(item -> binOf[item] = bin);
        bins.get(bin).forEach(item -> binOf[item] = -1);
        pool.addAll(bins.get(bin));
        budget += slacks.getDouble(bin);
        bins.set(bin, bins.get(last));
        slacks.set(bin, slacks.getDouble(last));
        bins.remove(last);
        slacks.popDouble();
    }
}
