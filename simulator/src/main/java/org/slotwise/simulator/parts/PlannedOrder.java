package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMaps;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;

/** An order that is worked out for all jobs together, once for each instant at which some arrive or finish. With a long backlog it waits for several such events, but no longer than a review would. */
public abstract class PlannedOrder implements JobOrder {
    protected final Control control;
    private Int2DoubleMap keys = Int2DoubleMaps.EMPTY_MAP;
    private final List<JobRun> dated = new ArrayList<>();
    private final Pacing pacing = new Pacing();

    protected PlannedOrder(Control control) {
        this.control = control;
    }

    /** Gives the jobs that go before the others their keys. */
    protected abstract void plan(ObjDoubleConsumer<JobRun> keyed);

    protected final boolean isPlanned(JobRun job) {
        return keys.containsKey(job.number());
    }

    /** The jobs that have a deadline, the earliest first. */
    protected final List<JobRun> byDeadline() {
        dated.removeIf(JobRun::isOver);
        // Most are in order from the last time, which the sort makes use of.
        dated.sort(Comparator.comparingLong(JobRun::deadline));
        return Collections.unmodifiableList(dated);
    }

    protected final void replan() {
        Int2DoubleMap old = keys;
        keys = new Int2DoubleOpenHashMap(control.jobs().size());
        plan((job, key) -> keys.put(job.number(), key));
        for (JobRun job : control.jobs()) {
            if (job.waiting() > 0 && old.getOrDefault(job.number(), -1) != keys.getOrDefault(job.number(), -1)) {
                control.rekey(job);
            }
        }
    }

    private void callPlan() {
        pacing.call(control, control.jobs().size(), this::replan);
    }

    @Override
    public void arrived(JobRun job) {
        if (job.deadline() != Limits.NONE) {
            dated.add(job);
        }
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
        return isPlanned(job) ? keys.get(job.number()) : DeadlineOrder.LATER + spareKey(job);
    }
}
