package org.slotwise.simulator.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;

/** An order that is worked out for all jobs together, once for each instant at which some arrive or finish. */
public abstract class PlannedOrder implements JobOrder {
    protected final Control control;
    private Map<JobRun, Double> keys = Map.of();
    private boolean isDue;

    protected PlannedOrder(Control control) {
        this.control = control;
    }

    /** The keys of the jobs that go before the others. */
    protected abstract Map<JobRun, Double> plan();

    protected final boolean isPlanned(JobRun job) {
        return keys.containsKey(job);
    }

    protected final List<JobRun> byDeadline() {
        return control.jobs().stream()
                .filter(job -> job.deadline() != Limits.NONE)
                .sorted(Comparator.comparingLong(JobRun::deadline))
                .toList();
    }

    protected final void replan() {
        Map<JobRun, Double> old = keys;
        keys = plan();
        control.jobs().stream()
                .filter(job -> !Objects.equals(old.get(job), keys.get(job)))
                .forEach(control::rekey);
    }

    private void callPlan() {
        if (!isDue) {
            isDue = true;
            control.at(control.now(), () -> {
                isDue = false;
                replan();
            });
        }
    }

    @Override
    public void arrived(JobRun job) {
        callPlan();
    }

    @Override
    public void finished(JobRun job) {
        callPlan();
    }

    /** Of a job that the plan leaves out. */
    protected double spareKey(JobRun job) {
        return DeadlineOrder.byDeadline(job);
    }

    @Override
    public final double key(JobRun job) {
        Double key = keys.get(job);
        return key != null ? key : DeadlineOrder.LATER + spareKey(job);
    }
}
