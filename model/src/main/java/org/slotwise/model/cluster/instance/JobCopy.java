package org.slotwise.model.cluster.instance;

import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Job;

/** One run of a job: the job itself, or one copy of a periodic job, counted from 0. */
public record JobCopy(Job job, int copy) {
    public String name() {
        return job.period() == null ? job.name() : job.name() + "#" + (copy + 1);
    }

    public long release() {
        return job.release() + shift();
    }

    /** May be {@link Limits#NONE}. */
    public long deadline() {
        return Exact.add(job.deadline(), shift());
    }

    private long shift() {
        Job.Period period = job.period();
        return period == null ? 0 : copy * period.every();
    }
}
