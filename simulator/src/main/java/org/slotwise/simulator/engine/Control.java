package org.slotwise.simulator.engine;

import java.util.Collection;
import java.util.stream.Stream;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Scheduling;

/** What a scheduler may see and do. It gives no way to a job that has not arrived, or to a task's true time. */
public interface Control {
    /** In milliseconds. */
    long now();

    /** A heartbeat, or longer in proportion where there are very many jobs to look at. */
    long reviewPause();

    Fleet fleet();

    Scheduling settings();

    /** The scenario's, for a scheduler that draws at random. */
    long seed();

    /** How many of the tasks that supply the stage's shuffle finished on the node. */
    int suppliersOn(StageRun stage, int node);

    /** What is free on the nodes. */
    Rooms rooms();

    /** The pool that holds all others. */
    Pool root();

    /** The jobs that were admitted and have not finished, in the order of their admission. */
    Collection<JobRun> jobs();

    /** The jobs behind this one in its pool's line, in their order, leaving out most of those that no node has room for. */
    Stream<JobRun> behind(JobRun job);

    void admit(JobRun job);

    /** Rejects a job that was not admitted, and with it those that follow it. */
    void reject(JobRun job);

    /** Starts a waiting task on the node's first tier that allows it and has space; false if there is no room. */
    default boolean start(int task, int node) {
        return start(task, node, Fleet.NO_TIER);
    }

    /** The same, on the given tier if the task may use it. */
    boolean start(int task, int node, int tier);

    /** Starts a second attempt. Whichever finishes first kills the other. */
    boolean backUp(TaskRun attempt, int node);

    /** Its task waits again, unless it has another attempt running. */
    void kill(TaskRun attempt);

    /** Runs the action at that time, and then offers room to the waiting jobs again. */
    void at(long time, Runnable action);

    /** A parked stage is offered no room. Whoever parks it must see to it that it is woken. */
    void park(StageRun stage, boolean parked);

    /** Asks for the job's key and quota again. */
    void rekey(JobRun job);
}
