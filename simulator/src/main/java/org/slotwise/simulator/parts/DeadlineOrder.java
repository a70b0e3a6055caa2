package org.slotwise.simulator.parts;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.engine.TaskRun;

/** Jobs that run fewer tasks than their deadline needs go first, by deadline. The room that is left goes to the others. */
public final class DeadlineOrder implements JobOrder, Review {
    /** Past every deadline. */
    public static final double LATER = 2.0 * Limits.MILLIS;

    private final Control control;
    private final MinimumSlots needs;
    private final ToDoubleFunction<JobRun> spareOrder;

    public DeadlineOrder(Control control, ToDoubleFunction<JobRun> spareOrder) {
        this.control = control;
        this.spareOrder = spareOrder;
        needs = new MinimumSlots(control);
    }

    /** Earliest deadline first, and jobs without one last. */
    public static double byDeadline(JobRun job) {
        return Math.min(LATER, (double) job.deadline());
    }

    private int shortfall(JobRun job) {
        return needs.of(job) - job.running();
    }

    @Override
    public double key(JobRun job) {
        return shortfall(job) > 0 ? byDeadline(job) : LATER + spareOrder.applyAsDouble(job);
    }

    @Override
    public void ended(TaskRun attempt) {
        needs.ended(attempt);
    }

    /** As preemption: lent room is taken back only for a job that can still be on time, and could not if it waited for that room. */
    @Override
    public void review() {
        Reclaim reclaim = null;
        double wait = 0;
        for (JobRun job : List.copyOf(control.jobs())) {
            double slack = job.waiting() == 0 || job.deadline() <= control.now() || shortfall(job) <= 0
                    ? -1
                    : job.deadline() - control.now() - job.left(control.now()).lower();
            if (slack >= 0 && reclaim == null) {
                reclaim = new Reclaim(control, other -> shortfall(other) < 0);
                wait = reclaim.candidates().stream()
                        .mapToDouble(lent -> lent.start() + lent.stage().meanTime() - control.now())
                        .average()
                        .orElse(0);
            }
            if (reclaim != null && slack >= 0 && slack < wait) {
                reclaim.serve(
                        job.firstReady().orElseThrow(),
                        () -> shortfall(job) > 0,
                        lent -> shortfall(lent.stage().job()) < 0);
            }
        }
    }
}
