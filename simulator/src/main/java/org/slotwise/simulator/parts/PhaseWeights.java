package org.slotwise.simulator.parts;

import org.slotwise.simulator.engine.TaskRun;

/** What share of a task's time each of its phases is taken to have, from which its progress is scored. */
public interface PhaseWeights {
    /** Hadoop's: a map is all work, and a reduce's three phases are alike. */
    PhaseWeights FIXED = new PhaseWeights() {
        private final double[] map = {0, 1, 0};
        private final double[] reduce = {1 / 3.0, 1 / 3.0, 1 / 3.0};

        @Override
        public double[] of(TaskRun attempt) {
            return attempt.stage().isReduce() ? reduce : map;
        }
    };

    /** The array must not be changed. */
    double[] of(TaskRun attempt);

    default void learn(TaskRun finished) {}
}
