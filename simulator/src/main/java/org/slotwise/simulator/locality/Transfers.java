package org.slotwise.simulator.locality;

import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** How many running tasks read a block across the network, into and out of each node. */
public final class Transfers implements Part {
    private final Fleet fleet;
    private final int[] into;
    private final int[] outOf;

    private Transfers(Fleet fleet) {
        this.fleet = fleet;
        into = new int[fleet.nodeCount()];
        outOf = new int[fleet.nodeCount()];
    }

    public static Transfers joining(Parts parts, Control control) {
        Transfers transfers = new Transfers(control.fleet());
        parts.listener(transfers);
        return transfers;
    }

    private void change(TaskRun attempt, int by) {
        int source = attempt.stage().source(attempt.task(), attempt.node());
        if (source >= 0 && fleet.nodeOf(source) != attempt.node()) {
            into[attempt.node()] += by;
            outOf[fleet.nodeOf(source)] += by;
        }
    }

    @Override
    public void started(TaskRun attempt) {
        change(attempt, 1);
    }

    @Override
    public void ended(TaskRun attempt) {
        change(attempt, -1);
    }

    /** DamRT: the time to read the node's closest block, behind the transfers that are coming in. */
    public double blockedRead(StageRun stage, int node) {
        int task = stage.closestTask(node);
        return (double) stage.readTime(task, node) * (stage.distance(task, node) == 0 ? 1 : 1 + into[node]);
    }

    /** How many already read from the node that this one would read the task's block from. */
    public double heat(StageRun stage, int task, int node) {
        int source = stage.source(task, node);
        return source < 0 ? 0 : outOf[fleet.nodeOf(source)];
    }
}
