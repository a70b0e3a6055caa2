package org.slotwise.heuristics.engine;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.slotwise.model.solve.Meter;

/**
 * The MAX-MIN ant system (Stützle and Hoos, 2000). Only the best ant of a round, or the best so far, lays a trail; trails
 * stay between limits, and start afresh when nothing has improved for long.
 */
public final class AntSystem {
    private static final int ANTS = 12;
    private static final double EVAPORATION = 0.05;
    private static final int BEST_SO_FAR_EVERY = 3;
    private static final int PATIENCE = 400;

    private AntSystem() {}

    /** What a problem supplies. */
    public interface Ant {

        /** Builds a solution guided by the trails, and keeps it if it is the best so far. */
        Tour walk(double[] trails, SplittableRandom random);
    }

    /** What is to be minimised, the choices that were made, and the steps that it took. */
    public record Tour(double cost, IntList choices, int steps) {}

    /** So many choices carry a trail, between {@code faintest} and 1. */
    public static void run(Ant ant, int choices, double faintest, Meter meter, SplittableRandom random) {
        run(ant, choices, faintest, choice -> true, meter, random);
    }

    /** The trails start at 1 for the favoured choices, and faint for the others. */
    public static void run(
            Ant ant, int choices, double faintest, IntPredicate favoured, Meter meter, SplittableRandom random) {
        double[] trails = new double[choices];
        while (!meter.isOver()) {
            Arrays.setAll(trails, choice -> favoured.test(choice) ? 1 : faintest);
            Tour best = null;
            for (int round = 0, improved = 0; round - improved < PATIENCE; round++) {
                Tour ofRound = bestOfRound(ant, trails, meter, random);
                if (!meter.spend(1 + trails.length / 1000)) {
                    return;
                }
                if (best == null || ofRound.cost() < best.cost()) {
                    best = ofRound;
                    improved = round;
                }
                for (int choice = 0; choice < trails.length; choice++) {
                    trails[choice] = Math.max(faintest, trails[choice] * (1 - EVAPORATION));
                }
                (round % BEST_SO_FAR_EVERY == 0 ? best : ofRound)
                        .choices()
                        .forEach(choice -> trails[choice] = Math.min(1, trails[choice] + EVAPORATION));
            }
        }
    }

    private static Tour bestOfRound(Ant ant, double[] trails, Meter meter, SplittableRandom random) {
        Tour best = ant.walk(trails, random);
        for (int i = 1; meter.spend(best.steps()) && i < ANTS; i++) {
            Tour tour = ant.walk(trails, random);
            best = tour.cost() < best.cost() ? tour : best;
        }
        return best;
    }
}
