package org.slotwise.heuristics.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.slotwise.model.solve.Meter;

/** The {@link AntSystem} on an {@link Encoding}: an ant picks a level for each gene, and the greedy solution lays the first trail. */
public final class GeneAnts {
    /** An ant leaves a settled trail at about so many genes. */
    private static final double DEPARTURES = 2.5;

    private GeneAnts() {}

    public static void run(Encoding encoding, Meter meter, SplittableRandom random) {
        int genes = encoding.genes();
        if (genes == 0) {
            return;
        }
        AntSystem.Ant ant = (trails, draws) -> {
            int[] choices = new int[genes];
            Arrays.setAll(
                    choices,
                    gene -> Draws.weighted(draws, trails, gene * Encoding.LEVELS, (gene + 1) * Encoding.LEVELS));
            double[] levels = Arrays.stream(choices)
                    .mapToDouble(choice -> Encoding.geneOf(choice % Encoding.LEVELS))
                    .toArray();
            return new AntSystem.Tour(
                    encoding.cost().applyAsDouble(levels), IntArrayList.wrap(choices), encoding.steps() + genes / 16);
        };
        double faintest = Math.min(0.5, DEPARTURES / genes) / Encoding.LEVELS;
        AntSystem.run(
                ant,
                genes * Encoding.LEVELS,
                faintest,
                choice -> choice % Encoding.LEVELS == Encoding.LEVELS / 2,
                meter,
                random);
    }
}
