package org.slotwise.solvers.cluster;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.model.cluster.instance.Instance;

/**
 * The part of a problem that a model decides.
 *
 * @param tasks the free tasks
 * @param nodes the nodes that they may use
 * @param from no free task starts sooner
 * @param to no free task ends later
 * @param frozen where the other tasks stay; without it, they are left out
 */
record Scope(
        BitSet tasks,
        BitSet nodes,
        long from,
        long to,
        @Nullable Schedule frozen) {
    static Scope whole(Instance instance, long horizon) {
        BitSet tasks = new BitSet();
        tasks.set(0, instance.workload().taskCount());
        return alone(instance, tasks, horizon);
    }

    /** Tasks that include all their ancestors, with the cluster to themselves. */
    static Scope alone(Instance instance, BitSet tasks, long horizon) {
        BitSet nodes = new BitSet();
        nodes.set(0, instance.fleet().nodeCount());
        return new Scope(tasks, nodes, 0, horizon, null);
    }

    /** Whether the task stays as it is in {@link #frozen}. */
    boolean isFrozen(int task) {
        return frozen != null && !tasks.get(task);
    }
}
