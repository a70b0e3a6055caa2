package org.slotwise.heuristics.packing;

import java.util.Iterator;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/** The classic rules. In one dimension they are exact and O(n log n); in more, a huge input goes in {@link Batches}. */
public final class FitRules {
    private static final long PROBES_IN_ALL = 60_000_000;

    private FitRules() {}

    public static Optional<Costed<Packing>> firstFitDecreasing(PackingSpace space) {
        return apply(
                space, batch -> firstFit(new Bins(batch), batch.decreasing()).finish());
    }

    /** Puts each item that is not placed into the first bin with room. One that fits no bin that is left stays out. */
    public static Bins firstFit(Bins bins, int[] order) {
        RoomTree tree = new RoomTree(bins);
        int probes = probes(bins.space());
        for (int item : order) {
            int bin = bins.isPlaced(item) ? -1 : tree.first(item, probes);
            bin = bin >= 0 || bins.isPlaced(item) ? bin : bins.openFor(item);
            if (bin >= 0) {
                bins.put(item, bin);
                tree.update(bin);
            }
        }
        return bins;
    }

    /** If the rule runs out of bins, it tries once more, sparing the scarce types. */
    private static Optional<Costed<Packing>> apply(
            PackingSpace space, Function<PackingSpace, Optional<Costed<Packing>>> rule) {
        return Batches.pack(space, batch -> rule.apply(batch).or(() -> rule.apply(batch.sparing())));
    }

    private static int probes(PackingSpace space) {
        return (int) Math.max(64, PROBES_IN_ALL / Math.max(1, space.problem().items()));
    }

    /** Each item goes to the bin with the least free volume that holds it. */
    public static Optional<Costed<Packing>> bestFitDecreasing(PackingSpace space) {
        return apply(space, FitRules::bestFit);
    }

    private static Optional<Costed<Packing>> bestFit(PackingSpace space) {
        Bins bins = new Bins(space);
        // The slot after the last bin's stands for the item, to search from.
        int seeker = space.problem().items();
        double[] free = new double[seeker + 1];
        TreeSet<Integer> byFree =
                new TreeSet<>((a, b) -> free[a] != free[b] ? Double.compare(free[a], free[b]) : Integer.compare(a, b));
        int probes = probes(space) / 8;
        for (int item : space.decreasing()) {
            free[seeker] = Math.nextDown(space.volume(item) * (1 - 1e-12));
            var roomy = byFree.tailSet(seeker, false);
            int bin = firstHolding(bins, item, roomy.iterator(), probes);
            bin = bin >= 0 ? bin : firstHolding(bins, item, roomy.descendingIterator(), probes);
            bin = bin >= 0 ? bin : bins.openFor(item);
            if (bin < 0) {
                return Optional.empty();
            }
            byFree.remove(bin);
            bins.put(item, bin);
            free[bin] = bins.freeVolume(bin);
            byFree.add(bin);
        }
        return bins.finish();
    }

    private static int firstHolding(Bins bins, int item, Iterator<Integer> candidates, int probes) {
        for (int probe = 0; probe < probes && candidates.hasNext(); probe++) {
            int bin = candidates.next();
            if (bins.fits(item, bin)) {
                return bin;
            }
        }
        return -1;
    }

    /** Fills one bin at a time with the item whose size points most like the room left (Panigrahy and others, 2011). */
    public static Optional<Costed<Packing>> dotProduct(PackingSpace space) {
        return apply(space, FitRules::fillByDotProduct);
    }

    private static Optional<Costed<Packing>> fillByDotProduct(PackingSpace space) {
        PackingProblem problem = space.problem();
        return BinFiller.fill(space, probes(space), (bins, bin, last, item) -> {
                    double product = 0;
                    for (int d = 0; d < problem.dimensions(); d++) {
                        double room = (double) bins.room()[bin * problem.dimensions() + d]
                                / Math.max(1, problem.capacities().get(bins.type(bin), d));
                        product += space.weights()[d] * problem.sizes().get(item, d) * room;
                    }
                    return product;
                })
                .finish();
    }
}
