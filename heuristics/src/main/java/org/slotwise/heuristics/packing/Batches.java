package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.model.Buckets;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/**
 * Runs a rule on a huge problem of several dimensions, one batch at a time. No order of bins finds room quickly in
 * several dimensions, and a fair sample of the items packs nearly as well as all of them.
 */
final class Batches {
    private static final int MOST_AT_ONCE = 20_000;
    private static final int BATCH = 1000;

    private Batches() {}

    static Optional<Costed<Packing>> pack(PackingSpace space, Function<PackingSpace, Optional<Costed<Packing>>> rule) {
        PackingProblem problem = space.problem();
        if (problem.dimensions() == 1 || problem.items() <= MOST_AT_ONCE) {
            return rule.apply(space);
        }
        int batches = problem.items() / BATCH;
        Bins bins = new Bins(space);
        for (int[] positions : Buckets.of(problem.items(), batches, position -> position % batches)) {
            int[] items = Arrays.stream(positions)
                    .map(position -> space.decreasing()[position])
                    .toArray();
            Optional<Costed<Packing>> packed =
                    rule.apply(PackingSpace.FRAME.prepare(problem.withItems(items, bins.supplyLeft())));
            if (packed.isEmpty()) {
                return rule.apply(space);
            }
            packed.get()
                    .solution()
                    .bins()
                    .forEach(bin -> bins.add(
                            bin.type(),
                            IntList.of(
                                    bin.items().intStream().map(i -> items[i]).toArray())));
        }
        return bins.finish();
    }
}
