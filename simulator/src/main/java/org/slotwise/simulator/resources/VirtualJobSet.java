package org.slotwise.simulator.resources;

import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.NodeWatch;

/** VJS. CPU-bound and I/O-bound jobs get half of the cluster each, and a task goes where the other kind outnumbers its own. */
public record VirtualJobSet(NodeWatch nodes) implements Share, BestNode.Score {
    @Override
    public Pool poolOf(JobRun job, Pool root) {
        return root.child(Appetite.of(job).isCpuBound() ? "cpu" : "io");
    }

    @Override
    public double key(Pool pool) {
        return (double) pool.millicores();
    }

    @Override
    public double of(StageRun stage, int node) {
        return 2
                        * nodes.count(
                                node,
                                other -> other.stage()
                                        .job()
                                        .pool()
                                        .equals(stage.job().pool()))
                - nodes.count(node);
    }
}
