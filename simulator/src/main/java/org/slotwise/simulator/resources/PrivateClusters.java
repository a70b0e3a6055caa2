package org.slotwise.simulator.resources;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.BestNode;

/** Hadoop on Demand. A user takes idle nodes, up to a share of all, and keeps them until their last job has finished. */
public final class PrivateClusters implements BestNode.Score, Share {
    private static final class Lease {
        final BitSet nodes = new BitSet();
        int size;
        int jobs;
    }

    private final Map<Optional<String>, Lease> leases = new HashMap<>();
    private final BitSet leased = new BitSet();
    private final long most;

    public PrivateClusters(Control control) {
        most = Math.max(
                1,
                Math.round(control.settings().get(Setting.PRIVATE_SHARE)
                        * control.fleet().nodeCount()));
    }

    private Lease of(JobRun job) {
        return leases.computeIfAbsent(job.user(), user -> new Lease());
    }

    @Override
    public double of(StageRun stage, int node) {
        Lease own = of(stage.job());
        return own.nodes.get(node) ? 0 : !leased.get(node) && own.size < most ? 1 : BestNode.UNSUITED;
    }

    @Override
    public BitSet favourites(StageRun stage) {
        return of(stage.job()).nodes;
    }

    /** A user whose nodes are full must not use up the others' turn. */
    @Override
    public Pool poolOf(JobRun job, Pool root) {
        return root.child(job.user().orElse("-"));
    }

    @Override
    public void started(TaskRun attempt) {
        if (!leased.get(attempt.node())) {
            leased.set(attempt.node());
            of(attempt.stage().job()).nodes.set(attempt.node());
            of(attempt.stage().job()).size++;
        }
    }

    @Override
    public void arrived(JobRun job) {
        of(job).jobs++;
    }

    @Override
    public void finished(JobRun job) {
        if (--of(job).jobs == 0) {
            leased.andNot(of(job).nodes);
            leases.remove(job.user());
        }
    }
}
