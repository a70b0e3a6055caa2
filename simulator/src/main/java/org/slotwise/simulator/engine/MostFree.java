package org.slotwise.simulator.engine;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.slotwise.model.Limits;

/** The greatest of an amount over all nodes. It is told where the amount may have risen, and finds out itself where it fell. */
final class MostFree {
    private final IntToLongFunction amount;
    private final int nodes;

    /** A tournament, with the nodes as its second half. No entry is below the truth. */
    private final long[] tree;

    MostFree(int nodes, IntToLongFunction amount) {
        this.amount = amount;
        this.nodes = nodes;
        tree = new long[2 * nodes];
        Arrays.fill(tree, Limits.NONE);
    }

    void update(int node) {
        tree[nodes + node] = amount.applyAsLong(node);
        for (int at = (nodes + node) / 2; at > 0; at /= 2) {
            tree[at] = Math.max(tree[2 * at], tree[2 * at + 1]);
        }
    }

    long get() {
        while (true) {
            int at = 1;
            while (at < nodes) {
                at = tree[2 * at] == tree[at] ? 2 * at : 2 * at + 1;
            }
            if (tree[at] == amount.applyAsLong(at - nodes)) {
                return tree[at];
            }
            update(at - nodes);
        }
    }
}
