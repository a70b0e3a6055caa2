package org.slotwise.simulator.engine;

/** What a job or a pool holds now, and what its waiting tasks ask for. */
public abstract sealed class Usage permits JobRun, Pool {
    private int running;
    private long millicores;
    private long memory;
    private long waitingMillicores;
    private long waitingMemory;
    private long waiting;

    Usage() {}

    void hold(StageRun stage, int tasks) {
        running += tasks;
        millicores += tasks * stage.millicores();
        memory += tasks * stage.memory();
    }

    void ask(StageRun stage, int tasks) {
        waiting += tasks;
        waitingMillicores += tasks * stage.millicores();
        waitingMemory += tasks * stage.memory();
    }

    public int running() {
        return running;
    }

    public long millicores() {
        return millicores;
    }

    public long memory() {
        return memory;
    }

    public long waiting() {
        return waiting;
    }

    public long waitingMillicores() {
        return waitingMillicores;
    }

    public long waitingMemory() {
        return waitingMemory;
    }
}
