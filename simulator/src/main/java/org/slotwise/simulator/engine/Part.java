package org.slotwise.simulator.engine;

/** One decision of a scheduler. A part lives for one run, and is told what happens in it. */
public interface Part {
    /** The job is released, and the jobs before it have ended. */
    default void arrived(JobRun job) {}

    default void started(TaskRun attempt) {}

    /** The attempt finished or was killed. */
    default void ended(TaskRun attempt) {}

    default void finished(JobRun job) {}

    /** A node that was lost is back. */
    default void repaired(int node) {}
}
