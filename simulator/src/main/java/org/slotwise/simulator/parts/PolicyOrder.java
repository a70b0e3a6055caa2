package org.slotwise.simulator.parts;

import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;

/** Orders a pool's jobs by its policy: by priority and arrival, or by what each holds for its weight. */
public final class PolicyOrder implements JobOrder {
    private final Gauge gauge;
    private final JobQueue.Policy usual;

    public PolicyOrder(Control control, JobQueue.Policy usual) {
        gauge = new Gauge(control.fleet());
        this.usual = usual;
    }

    @Override
    public double key(JobRun job) {
        JobQueue.Policy policy = QueueTree.policy(job.pool(), usual);
        return policy == JobQueue.Policy.FIFO ? -job.weight() : gauge.held(job, policy) / Math.max(1e-9, job.weight());
    }
}
