package org.slotwise.heuristics.packing;

import java.util.stream.IntStream;

/** Opens a bin for the largest item that is left, and fills it with the items that a rule likes best. */
final class BinFiller {
    private BinFiller() {}

    interface Liking {
        /** The greater, the better the item suits the bin, which the item {@code first} opened. */
        double of(Bins bins, int bin, int first, int item);
    }

    /** Each choice looks at no more than so many items, from the largest that could fit. */
    static Bins fill(PackingSpace space, int mostCandidates, Liking liking) {
        Bins bins = new Bins(space);
        int[] items = space.decreasing();
        // Points past each placed position, with path halving.
        int[] next = IntStream.rangeClosed(0, items.length).toArray();
        for (int opener = unplaced(next, 0); opener < items.length; opener = unplaced(next, opener)) {
            int bin = bins.openFor(items[opener]);
            next[opener]++;
            for (int chosen = opener; bin >= 0 && chosen >= 0; ) {
                bins.put(items[chosen], bin);
                next[chosen] = chosen + 1;
                chosen = -1;
                double most = Double.NEGATIVE_INFINITY;
                int at = unplaced(next, space.firstWithin(bins.freeVolume(bin) * (1 + 1e-12)));
                for (int looked = 0;
                        at < items.length && looked < mostCandidates;
                        looked++, at = unplaced(next, at + 1)) {
                    double liked = bins.fits(items[at], bin) ? liking.of(bins, bin, items[opener], items[at]) : most;
                    chosen = liked > most ? at : chosen;
                    most = Math.max(most, liked);
                }
            }
        }
        return bins;
    }

    private static int unplaced(int[] next, int from) {
        int at = from;
        while (next[at] != at) {
            next[at] = next[next[at]];
            at = next[at];
        }
        return at;
    }
}
