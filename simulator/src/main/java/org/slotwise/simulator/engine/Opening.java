package org.slotwise.simulator.engine;

/**
 * What some node has room for, roughly: a job that it does not admit cannot start a task now.
 *
 * @param kinds a bit for each kind of task, by its cores, slot and servers; kinds may share one
 * @param memory the most that is free on a node with a core to spare
 */
record Opening(long kinds, long memory) {
    boolean admits(long wantedKinds, long leastMemory) {
        return (kinds & wantedKinds) != 0 && leastMemory <= memory;
    }
}
