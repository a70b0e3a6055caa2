package org.slotwise.simulator.deadlines;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.ObjDoubleConsumer;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.PlannedOrder;
import org.slotwise.simulator.parts.Reclaim;

/** DAPS. Moore and Hodgson's rule picks the most jobs that can all be on time, and they take room from the others. */
public final class MostOnTime extends PlannedOrder implements Review {
    private record Loaded(JobRun job, double load) {}

    public MostOnTime(Control control) {
        super(control);
    }

    @Override
    protected void plan(ObjDoubleConsumer<JobRun> keyed) {
        PriorityQueue<Loaded> kept =
                new PriorityQueue<>(Comparator.comparingDouble(Loaded::load).reversed());
        double load = 0;
        for (JobRun job : byDeadline()) {
            JobBounds left = job.left(control.now());
            if (left.lower() <= job.deadline() - control.now()) {
                kept.add(new Loaded(job, left.load()));
                load += left.load();
                load -= load > job.deadline() - control.now() + 1e-6
                        ? kept.remove().load()
                        : 0;
            }
        }
        kept.forEach(one -> keyed.accept(one.job(), DeadlineOrder.byDeadline(one.job())));
    }

    /** A task is killed only if the job could not wait for it to end. */
    @Override
    public void review() {
        Reclaim reclaim = null;
        for (JobRun job : byDeadline().stream()
                .filter(one -> one.waiting() > 0 && isPlanned(one))
                .toList()) {
            double latestStart = job.deadline() - job.left(control.now()).lower();
            if (latestStart >= control.now()) {
                reclaim = reclaim != null ? reclaim : new Reclaim(control, other -> !isPlanned(other));
                reclaim.serve(
                        job.firstReady().orElseThrow(),
                        () -> true,
                        victim -> victim.start() + victim.stage().meanTime() > latestStart);
            }
        }
    }
}
