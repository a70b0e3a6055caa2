package org.slotwise.heuristics.engine;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.slotwise.model.solve.Meter;

/**
 * Simulated annealing with geometric cooling (Kirkpatrick, Gelatt and Vecchi, 1983). The rise in cost that a move may
 * cause is drawn before the move, so that a hopeless move can be dropped half evaluated.
 */
public final class Annealing {
    private static final int COOLINGS = 400;
    private static final int LEAST_STEPS_PER_COOLING = 400;
    private static final double[] EXPONENTIAL = new double[1 << 12];

    static {
        Arrays.setAll(EXPONENTIAL, i -> -StrictMath.log((i + 0.5) / EXPONENTIAL.length));
    }

    private Annealing() {}

    /** A solution under change, which keeps its own best. */
    public interface Walk {
        /** Tries one random move, keeps it unless it raises the cost by more than allowed, and returns the steps used. */
        int move(SplittableRandom random, double allowedRise);

        /** Called before each drop in temperature, with the progress from 0 to 1. */
        default void cool(double progress) {}
    }

    /** Walks until the meter runs out. */
    public static void run(Walk walk, double hot, double cold, Meter meter, SplittableRandom random) {
        while (!meter.isOver()) {
            double progress = meter.progress();
            double temperature = hot * StrictMath.pow(cold / hot, progress);
            long steps = Math.max(LEAST_STEPS_PER_COOLING, (long) (meter.room() / (COOLINGS * (1.001 - progress))));
            Meter plateau = meter.slice(1, steps);
            walk.cool(progress);
            int used;
            do {
                used = walk.move(random, temperature * EXPONENTIAL[random.nextInt(EXPONENTIAL.length)]);
            } while (plateau.spend(used));
        }
    }
}
