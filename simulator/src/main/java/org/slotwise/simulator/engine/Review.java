package org.slotwise.simulator.engine;

/** Looks over what runs, to start backups or to kill tasks. It is called about once a heartbeat, after all that can start has. */
public interface Review extends Part {
    void review();
}
