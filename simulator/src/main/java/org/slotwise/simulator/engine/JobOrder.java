package org.slotwise.simulator.engine;

/** Which job of a pool is served first. */
public interface JobOrder extends Part {
    /** The least goes first, and on a tie the first to arrive. It is asked again whenever one of the job's tasks starts or ends. */
    double key(JobRun job);
}
