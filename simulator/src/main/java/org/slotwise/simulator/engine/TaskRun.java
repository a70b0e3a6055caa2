package org.slotwise.simulator.engine;

import org.jspecify.annotations.Nullable;

/** One attempt at a task. It has three phases: fetching, the task's own work with its reading, and writing.
 * The engine uses it again for another attempt later, which keeps it in the cache, so a part must not keep one that has ended. */
public final class TaskRun {
    public static final int PHASES = 3;

    int place;

    /** When it will finish or fail. */
    long end;

    /** How long it would take if it did not fail. */
    long duration;

    /** The shares of its undisturbed time that the first and last phases take. */
    float fetch;

    float write;
    boolean fails;
    boolean over;
    boolean killed;

    /** The other node that it reads from, where contention counts, or -1. */
    int source = -1;

    /** Its place in its stage's list. */
    int position;

    @Nullable
    TaskRun twin;

    /** The next that ends in the same millisecond. */
    @Nullable
    TaskRun nextToEnd;

    private StageRun stage;
    private int task;
    private int node;
    private long start;
    private int earlier;
    private boolean backup;

    TaskRun(StageRun stage) {
        this.stage = stage;
    }

    /** Makes it a new attempt. */
    void begin(StageRun stage, int task, int node, int place, long start, int earlier, boolean backup) {
        fails = false;
        over = false;
        killed = false;
        source = -1;
        twin = null;
        this.stage = stage;
        this.task = task;
        this.node = node;
        this.place = place;
        this.start = start;
        this.earlier = earlier;
        this.backup = backup;
    }

    public StageRun stage() {
        return stage;
    }

    public int task() {
        return task;
    }

    public int node() {
        return node;
    }

    public long start() {
        return start;
    }

    /** How many attempts at its task were made before it. */
    public int earlierAttempts() {
        return earlier;
    }

    public boolean isBackup() {
        return backup;
    }

    /** Whether another attempt at its task is running. */
    public boolean hasTwin() {
        return twin != null;
    }

    public boolean isRunning() {
        return !over;
    }

    public boolean wasKilled() {
        return killed;
    }

    private double phase(int phase) {
        return phase == 0 ? fetch : phase == 1 ? Math.max(0, 1.0 - fetch - write) : write;
    }

    /** The score that it reports now, if its phases are taken to have these weights. */
    public double progress(Control control, double[] weights) {
        double done = (control.now() - start) / (double) Math.max(1, duration);
        double score = 0;
        for (int phase = 0; phase < PHASES && done > 0; phase++) {
            score += weights[phase] * Math.min(1, done / phase(phase));
            done -= phase(phase);
        }
        return score;
    }

    /** The share of its time that each phase took; it must have finished. */
    public double[] phases() {
        if (!over || killed) {
            throw new IllegalStateException("the phases of an attempt are known only when it has finished");
        }
        return new double[] {phase(0), phase(1), phase(2)};
    }
}
