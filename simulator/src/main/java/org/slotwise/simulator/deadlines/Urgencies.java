package org.slotwise.simulator.deadlines;

import java.util.function.ToDoubleFunction;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.StageDeadlines;

/** Keys that say how pressed a job is; the least goes first. Jobs without a deadline come after all others. */
public final class Urgencies {
    private final Control control;

    public Urgencies(Control control) {
        this.control = control;
    }

    /** An order by one of these keys. */
    public static JobOrder order(ToDoubleFunction<JobRun> key) {
        return JobOrder.ageing(job -> job.deadline() == Limits.NONE ? Double.MAX_VALUE : key.applyAsDouble(job));
    }

    private JobBounds left(JobRun job) {
        return job.left(control.now());
    }

    private double until(double time) {
        return Math.max(1, time - control.now());
    }

    /** DamRT: the time that it needs, over its slack. */
    public double bySlack(JobRun job) {
        double needed = left(job).lower();
        return -needed / until(job.deadline() - needed);
    }

    /** EDF/MR: by deadline, but a job that can no longer keep it goes behind those that can. */
    public double byHope(JobRun job) {
        return job.deadline() + (left(job).lower() > job.deadline() - control.now() ? DeadlineOrder.LATER : 0);
    }

    private double slotsNeeded(JobRun job) {
        return left(job).work() / until((double) job.deadline());
    }

    /** Polo and others: the slots that it lacks. */
    public double bySlotsLacking(JobRun job) {
        return job.running() - slotsNeeded(job);
    }

    /** MTSD: the slots that its waiting stage lacks for that stage's own deadline. */
    public double byStageSlotsLacking(JobRun job, StageDeadlines deadlines) {
        return job.firstReady()
                .map(stage -> stage.running().size()
                        - (stage.tasks() - stage.finished()) * stage.meanTime() / until(deadlines.due(stage)))
                .orElse(0.0);
    }

    /** RAS: below 0 while it has fewer slots than it needs, by their logarithms; from 0 to 1 as it gets all that it can use. */
    public double byUtility(JobRun job) {
        double needed = Math.max(1, Math.ceil(slotsNeeded(job)));
        return job.running() < needed
                ? Math.log1p(job.running()) / Math.log1p(needed) - 1
                : (job.running() - needed) / Math.max(1, job.running() + job.waiting() - needed);
    }

    /** The weighted time that one more slot would save it. */
    public double byMarginalGain(JobRun job) {
        return -Math.min(
                (double) Limits.MILLIS,
                job.weight() * left(job).work() / ((job.running() + 1.0) * (job.running() + 2)));
    }

    /** The tasks by which it is behind a plan that begins each stage's tasks evenly over that stage's part of the time. */
    public double byLag(JobRun job, StageDeadlines deadlines) {
        return job.tasks() - job.tasksLeft() + job.running() - deadlines.begunBy(job, control.now());
    }
}
