package org.slotwise.simulator.deadlines;

import java.util.Comparator;
import java.util.List;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.MinimumSlots;
import org.slotwise.simulator.parts.Reclaim;

/** Dong and others. A job with a deadline runs a sample of its tasks, then the fewest that keep it, and takes their room from jobs that have none. */
public final class RealTimeLevel implements Share, Review {
    private static final int TASKS_PER_SAMPLE = 10;

    private final Control control;
    private final MinimumSlots needs;

    public RealTimeLevel(Control control) {
        this.control = control;
        needs = new MinimumSlots(control);
    }

    @Override
    public int quota(JobRun job) {
        StageRun first = job.stages().get(0);
        return job.deadline() != Limits.NONE && first.finished() == 0
                ? 1 + (first.tasks() - 1) / TASKS_PER_SAMPLE
                : needs.quota(job);
    }

    @Override
    public void ended(TaskRun attempt) {
        needs.ended(attempt);
    }

    @Override
    public void review() {
        List<JobRun> wanting = control.jobs().stream()
                .filter(job -> job.deadline() != Limits.NONE && job.waiting() > 0 && job.running() < quota(job))
                .sorted(Comparator.comparingLong(JobRun::deadline))
                .toList();
        if (!wanting.isEmpty()) {
            Reclaim reclaim = new Reclaim(control, job -> job.deadline() == Limits.NONE);
            wanting.forEach(job ->
                    reclaim.serve(job.firstReady().orElseThrow(), () -> job.running() < quota(job), victim -> true));
        }
    }
}
