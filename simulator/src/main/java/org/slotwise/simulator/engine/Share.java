package org.slotwise.simulator.engine;

import org.jspecify.annotations.Nullable;

/** How the cluster is divided: into a tree of pools, and by a quota for each job. */
public interface Share extends Part {
    /** The pool that the job joins on arrival. */
    default Pool poolOf(JobRun job, Pool root) {
        return root;
    }

    /** Among siblings the least goes first, and on a tie the one whose first job does. */
    default double key(Pool pool) {
        return 0;
    }

    /** Why the pool may not have another task of the stage now; null if it may. */
    default @Nullable String limit(Pool pool, StageRun stage) {
        return null;
    }

    /** The most tasks that the job may run at once. It is asked again whenever one of them starts or ends. */
    default int quota(JobRun job) {
        return Integer.MAX_VALUE;
    }
}
