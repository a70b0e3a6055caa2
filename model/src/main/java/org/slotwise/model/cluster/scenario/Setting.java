package org.slotwise.model.cluster.scenario;

import java.util.Locale;

/** The numbers that tune online schedulers, with their defaults. Times are seconds. */
public enum Setting {
    /** 1 lets {@code fair} and {@code capacity} kill tasks for a queue that is short. */
    PREEMPT(0),
    /** The most jobs that one user runs at once; 0 is no limit. */
    USER_JOBS(0),
    /** How long {@code delay} waits for a node with the data. */
    NODE_WAIT(5),
    /** How much longer it waits for the data's rack. */
    RACK_WAIT(5),
    /** The offers from nodes that {@code capacity} lets pass while it waits for data. */
    MISSED_OFFERS(40),
    HEARTBEAT(1),
    /** With more jobs than this, whatever looks at all of them each heartbeat does so less often, in proportion. */
    REVIEW_JOBS(500),
    /** A pool's turn ends when a choosy placement has turned down room for so many of its jobs. */
    QUEUE_DEPTH(32),
    /** About how many nodes a placement scores, where more have room. */
    NODE_SAMPLE(200),
    /** How long a task runs before it may get a backup. */
    SPECULATE_AFTER(60),
    /** How far a task's progress must lag its stage's mean. */
    SPECULATE_GAP(0.2),
    /** The share of all cores that backups may hold. */
    SPECULATE_CAP(0.1),
    /** The share of a stage's tasks that count as slow. */
    SLOW_TASKS(0.25),
    /** The share of nodes that count as slow. */
    SLOW_NODES(0.25),
    /** The classes that k-means makes. */
    CLASSES(3),
    /** The period by which a node is paid for. */
    BILLING_PERIOD(3600),
    /** How far {@code rds} looks ahead. */
    HORIZON(60),
    /** The k of {@code nks}. */
    NEXT_NODES(3),
    /** The most tasks of a job that {@code dyscale} takes for interactive. */
    SMALL_JOB(300),
    /** What each user may spend under {@code dynamic-priority}, in core-seconds times weight. */
    CREDIT(100000),
    /** The share of the nodes that {@code hod} gives one user. */
    PRIVATE_SHARE(0.5),
    /** What {@code budget-eft} may spend on a job, as a multiple of its least cost. */
    BUDGET_FACTOR(1.5),
    /** How often a learning scheduler tries another action than its best. */
    EXPLORE(0.1);

    private final double usual;

    Setting(double usual) {
        this.usual = usual;
    }

    public double usual() {
        return usual;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
