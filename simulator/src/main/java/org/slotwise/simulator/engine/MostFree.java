package org.slotwise.simulator.engine;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Resources;

/** The most memory that is free on any of some nodes. It hears where that may have risen, and finds out itself where it fell. */
final class MostFree {
    private final FreeAmounts free;
    private final IntPredicate counts;
    private final int nodes;
    private long heard = -1;

    /** A tournament, with the nodes as its second half. No entry is below the truth. */
    private final long[] tree;

    MostFree(FreeAmounts free, int nodes, IntPredicate counts) {
        this.free = free;
        this.counts = counts;
        this.nodes = nodes;
        tree = new long[2 * nodes];
    }

    private long amount(int node) {
        return counts.test(node) ? free.of(node, Resources.MEMORY) : -1;
    }

    private void update(int node) {
        tree[nodes + node] = amount(node);
        for (int at = (nodes + node) / 2; at > 0; at /= 2) {
            tree[at] = Math.max(tree[2 * at], tree[2 * at + 1]);
        }
    }

    /** -1 if no node counts. */
    long get() {
        if (free.hasForgotten(heard)) {
            IntStream.range(0, nodes).forEach(this::update);
            heard = free.changes();
        }
        for (; heard < free.changes(); heard++) {
            update(free.freed(heard));
        }
        while (true) {
            int at = 1;
            while (at < nodes) {
                at = tree[2 * at] == tree[at] ? 2 * at : 2 * at + 1;
            }
            if (tree[at] == amount(at - nodes)) {
                return tree[at];
            }
            update(at - nodes);
        }
    }
}
