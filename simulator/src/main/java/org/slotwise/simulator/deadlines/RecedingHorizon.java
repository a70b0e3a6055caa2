package org.slotwise.simulator.deadlines;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.PlannedOrder;

/**
 * RDS. At each heartbeat it plans all deadline work as late as the predicted capacity allows. The jobs whose work then
 * falls within the horizon go first, by deadline, and the others share evenly.
 */
public final class RecedingHorizon extends PlannedOrder implements Review {
    private static final double MEMORY = 0.8;

    /** The share of the cluster's cores that is expected to be up. */
    private double capacity = 1;

    public RecedingHorizon(Control control) {
        super(control);
    }

    @Override
    protected void plan(ObjDoubleConsumer<JobRun> keyed) {
        List<JobRun> jobs = byDeadline();
        long horizon = control.now() + control.settings().millis(Setting.HORIZON);
        double start = Double.POSITIVE_INFINITY;
        for (int i = jobs.size() - 1; i >= 0; i--) {
            JobRun job = jobs.get(i);
            JobBounds left = job.left(control.now());
            start = Math.min(start, (double) job.deadline()) - left.load() / capacity;
            if (Math.min(start, job.deadline() - left.upper()) < horizon) {
                keyed.accept(job, DeadlineOrder.byDeadline(job));
            }
        }
    }

    @Override
    protected double spareKey(JobRun job) {
        return (double) job.millicores();
    }

    @Override
    public void review() {
        double up = control.root().millicores()
                + IntStream.range(0, control.fleet().nodeCount())
                        .mapToDouble(node -> (double) control.rooms().freeMillicores(node))
                        .sum();
        capacity = MEMORY * capacity
                + (1 - MEMORY) * Math.max(0.01, Math.min(1, up / control.fleet().millicores()));
        replan();
    }
}
