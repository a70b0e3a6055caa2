package org.slotwise.simulator.engine;

import java.util.Arrays;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;

/** What is free on each node, and where something was last freed. */
final class FreeAmounts {
    private final Fleet fleet;
    private final Resources resources;
    private final int width;

    /** By node and resource. */
    private final long[] free;

    private final boolean[] down;

    /** A ring of nodes. */
    private final int[] freed;

    private long changes;

    FreeAmounts(Instance instance) {
        fleet = instance.fleet();
        resources = instance.resources();
        width = resources.count();
        down = new boolean[fleet.nodeCount()];
        free = new long[fleet.nodeCount() * width];
        Arrays.fill(free, Limits.NONE);
        for (int node = 0; node < fleet.nodeCount(); node++) {
            for (int resource : resources.limited(fleet.groupOf(node))) {
                free[node * width + resource] = resources.capacity(node, resource);
            }
        }
        freed = new int[Integer.highestOneBit(fleet.nodeCount()) * 2];
    }

    long of(int node, int resource) {
        return down[node] ? 0 : free[node * width + resource];
    }

    boolean fits(long millicores, long memory, int slot, int node) {
        int row = node * width;
        return free[row + Resources.CORES] >= millicores
                && free[row + Resources.MEMORY] >= memory
                && (slot < 0 || free[row + slot] > 0)
                && !down[node];
    }

    /** Adds or, with a sign of -1, takes what the attempt holds. */
    void change(TaskRun attempt, int sign) {
        int row = attempt.node() * width;
        int slot = resources.slot(attempt.stage().number);
        int tier = fleet.tierOf(attempt.place);
        free[row + Resources.CORES] += sign * attempt.stage().millicores();
        free[row + Resources.MEMORY] += sign * attempt.stage().memory();
        if (slot >= 0) {
            free[row + slot] += sign;
        }
        if (tier != Fleet.NO_TIER) {
            free[row + resources.ofTier(tier)] += sign * resources.scratch(attempt.task());
        }
    }

    void release(TaskRun attempt) {
        change(attempt, 1);
        announce(attempt.node());
    }

    void setDown(int node, boolean lost) {
        down[node] = lost;
        announce(node);
    }

    private void announce(int node) {
        freed[(int) changes++ & (freed.length - 1)] = node;
    }

    /** How often something has been freed. */
    long changes() {
        return changes;
    }

    /** Whether the changes from that one on are no longer all known. */
    boolean hasForgotten(long change) {
        return change < 0 || changes - change > freed.length;
    }

    int freed(long change) {
        return freed[(int) change & (freed.length - 1)];
    }
}
