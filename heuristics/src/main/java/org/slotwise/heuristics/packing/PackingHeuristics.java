package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.AntSystem;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.packing.Packing;

/** Packing's encoding for the genetic algorithm, and its ant. Both are judged by cost, and by how full bins are. */
public final class PackingHeuristics {
    private static final int MOST_TRAILS = 1 << 18;
    private static final int MOST_CANDIDATES = 200;

    /** The power of an item's volume in its chance of being chosen. */
    private static final double GREED = 4;

    private final Turn<PackingSpace, Costed<Packing>> turn;
    private long least = Limits.NONE;

    private PackingHeuristics(Turn<PackingSpace, Costed<Packing>> turn) {
        this.turn = turn;
    }

    /** A gene scales its item's volume; first fit then takes the items by falling volume. */
    public static void evolve(Turn<PackingSpace, Costed<Packing>> turn) {
        PackingHeuristics search = new PackingHeuristics(turn);
        PackingSpace space = turn.space();
        int items = space.problem().items();
        ToDoubleFunction<double[]> cost = genes -> search.judge(
                FitRules.firstFit(new Bins(space), Buckets.sorted(items, item -> -space.volume(item) * genes[item])));
        Genetic.run(new Encoding(items, 1 + items / 4, cost), turn.meter(), turn.random());
    }

    /** A trail lies between the item that opens a bin and each item that joins it (after Levine and Ducatelle, 2004). */
    public static void forage(Turn<PackingSpace, Costed<Packing>> turn) {
        PackingHeuristics search = new PackingHeuristics(turn);
        PackingSpace space = turn.space();
        Kinds kinds = new Kinds(space);
        int size = (int) Math.max(1, Math.min(MOST_TRAILS, (long) kinds.count() * kinds.count()));
        IntBinaryOperator trail =
                (first, item) -> (int) (((long) kinds.of(first) * kinds.count() + kinds.of(item)) % size);
        double largest = Math.max(
                Double.MIN_NORMAL,
                Arrays.stream(space.decreasing())
                        .mapToDouble(space::volume)
                        .max()
                        .orElse(1));
        double[] appeal = IntStream.range(0, space.problem().items())
                .mapToDouble(item -> StrictMath.pow(space.volume(item) / largest, GREED))
                .toArray();
        AntSystem.Ant ant = (trails, random) -> {
            // The greatest weight over an exponential draw is a choice in proportion to weight.
            Bins bins = BinFiller.fill(space, MOST_CANDIDATES, (open, bin, first, item) -> {
                double strength = trails[trail.applyAsInt(first, item)];
                return strength * strength * appeal[item] / random.nextExponential();
            });
            IntArrayList used = new IntArrayList();
            for (int[] items : bins.contents()) {
                int first = Arrays.stream(items)
                        .reduce((a, b) -> space.volume(b) > space.volume(a) ? b : a)
                        .orElse(0);
                Arrays.stream(items)
                        .filter(item -> item != first)
                        .forEach(item -> used.add(trail.applyAsInt(first, item)));
            }
            return new AntSystem.Tour(search.judge(bins), used, 1 + appeal.length);
        };
        AntSystem.run(ant, size, 0.01, turn.meter(), turn.random());
    }

    private double judge(Bins bins) {
        bins.downsize();
        if (bins.isComplete() && bins.cost() < least) {
            least = bins.cost();
            bins.finish().ifPresent(turn::offer);
        }
        return bins.fitness();
    }
}
