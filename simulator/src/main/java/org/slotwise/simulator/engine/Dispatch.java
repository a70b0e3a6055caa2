package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers room to the jobs that want it, in the order that the share and the job order give, until none takes any. */
final class Dispatch {
    private static final int FEW_JOBS = 2;
    final Rooms rooms;
    final Pool root;
    final Parts parts;
    private final int depth;
    private final List<JobRun> passedJobs = new ArrayList<>();
    private final List<Pool> passedPools = new ArrayList<>();

    /** The jobs that have found no room in this round. */
    private int crowdedOut;

    Dispatch(Rooms rooms, Pool root, Parts parts, int depth) {
        this.depth = parts.placement.isChoosy() ? depth : Integer.MAX_VALUE;
        this.rooms = rooms;
        this.root = root;
        this.parts = parts;
    }

    void rekey(JobRun job) {
        if (job.passed) {
            return;
        }
        if (job.ready.isEmpty() || job.running() >= parts.share.quota(job)) {
            job.pool.unline(job);
        } else {
            job.key = parts.order.key(job);
            job.pool.line(job);
        }
    }

    void run() {
        crowdedOut = 0;
        for (JobRun job = next(); job != null; job = next()) {
            if (!serve(job)) {
                job.pool.unline(job);
                job.passed = true;
                passedJobs.add(job);
            }
        }
        for (int i = 0; i < passedJobs.size(); i++) {
            passedJobs.get(i).passed = false;
            rekey(passedJobs.get(i));
        }
        passedJobs.clear();
        for (int i = 0; i < passedPools.size(); i++) {
            passedPools.get(i).passed = false;
            passedPools.get(i).declined = 0;
        }
        passedPools.clear();
    }

    /** One of the first jobs nearly always fits. Once several have not, it pays to skip all that cannot. */
    private @Nullable JobRun next() {
        return !root.passed && rooms.anyWanted()
                ? root.first(parts.share, crowdedOut > FEW_JOBS ? rooms.opening() : null)
                : null;
    }

    /** Says whether it started a task, parked a stage, or ended its pool's turn. */
    private boolean serve(JobRun job) {
        boolean declined = false;
        for (int i = 0; i < job.ready.size(); i++) {
            StageRun stage = job.ready.get(i);
            if (!rooms.isOpen(stage)) {
                continue;
            }
            Pool full = limiting(stage);
            if (full == null && (parts.placement.place(stage) || stage.parked)) {
                return true;
            }
            // Smaller tasks behind this one wait too, unless nothing in the pool runs that could make room for it.
            if (full != null && full.running() > 0 && full.parent() != null) {
                full.passed = true;
                return passedPools.add(full);
            }
            declined |= full == null;
        }
        crowdedOut += declined ? 0 : 1;
        // With nothing running there may be no other round, so then every job is asked.
        if (declined && root.running() > 0) {
            if (job.pool.declined++ == 0) {
                passedPools.add(job.pool);
            }
            job.pool.passed = job.pool.declined >= depth;
        }
        return false;
    }

    /** The pool whose limit keeps the stage from another task, if one does. */
    @Nullable
    Pool limiting(StageRun stage) {
        Pool pool = stage.job().pool;
        while (pool != null && parts.share.limit(pool, stage) == null) {
            pool = pool.parent();
        }
        return pool;
    }

    /** Why the stage does not run, although nothing else does. */
    String obstacle(StageRun stage) {
        Pool full = limiting(stage);
        if (full != null) {
            return parts.share.limit(full, stage) + " of queue " + full.path() + " has no room for it";
        }
        return rooms.isOpen(stage)
                ? "the scheduler gives it no node with the scratch space that it needs"
                : "no node has the slot, cores and memory that it needs";
    }
}
