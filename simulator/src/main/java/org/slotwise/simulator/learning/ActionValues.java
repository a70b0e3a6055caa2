package org.slotwise.simulator.learning;

import java.util.SplittableRandom;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;

/** A table of what acting, or waiting, has been worth in each state. It starts at 0, which is hopeful where rewards are costs. */
final class ActionValues {
    private static final double LEAST_STEP = 0.1;

    private final double[] values;
    private final int[] visits;
    private final SplittableRandom random;
    private final double exploration;

    ActionValues(int states, Control control) {
        values = new double[2 * states];
        visits = new int[2 * states];
        random = new SplittableRandom(control.seed());
        exploration = control.settings().get(Setting.EXPLORE);
    }

    private static int cell(int state, boolean acts) {
        return 2 * state + (acts ? 1 : 0);
    }

    double of(int state, boolean acts) {
        return values[cell(state, acts)];
    }

    double best(int state) {
        return Math.max(of(state, true), of(state, false));
    }

    /** Mostly the better of the two. */
    boolean acts(int state) {
        return random.nextDouble() < exploration ? random.nextBoolean() : of(state, true) > of(state, false);
    }

    /** The target is the reward, with the value of what followed. */
    void learn(int state, boolean acted, double target) {
        int cell = cell(state, acted);
        values[cell] += Math.max(LEAST_STEP, 1.0 / ++visits[cell]) * (target - values[cell]);
    }
}
