package org.slotwise.simulator.engine;

/** Whether and when a job may run. */
public interface Admission extends Part {
    /** Calls {@link Control#admit} or {@link Control#reject}, now or on a later event. */
    void decide(JobRun job);
}
