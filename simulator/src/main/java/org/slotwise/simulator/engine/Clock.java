package org.slotwise.simulator.engine;

/** The time of a run, and when a task last became ready, started or ended. */
final class Clock {
    long now;
    long lastChange;

    void noteChange() {
        lastChange = now;
    }
}
