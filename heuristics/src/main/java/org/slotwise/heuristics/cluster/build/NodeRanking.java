package org.slotwise.heuristics.cluster.build;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;

/** For each group, the node that is expected to have room first. A tournament tree, O(log nodes) a change. */
final class NodeRanking {
    private final Fleet fleet;
    private final long[] roomAt;
    /** A group of n nodes has 2n entries: the root at 1, and its nodes from n on. */
    private final int[][] trees;

    NodeRanking(Fleet fleet) {
        this.fleet = fleet;
        roomAt = new long[fleet.nodeCount()];
        trees = new int[fleet.groupCount()][];
        Arrays.setAll(trees, group -> new int[2 * fleet.groupSize(group)]);
    }

    /** All nodes are empty, and those that are not preferred come last. */
    void reset(IntPredicate preferred) {
        Arrays.setAll(roomAt, node -> preferred.test(node) ? 0 : Limits.SUM);
        for (int group = 0; group < trees.length; group++) {
            int[] tree = trees[group];
            int leaves = tree.length / 2;
            for (int i = tree.length - 1; i > 0; i--) {
                tree[i] = i >= leaves ? fleet.firstNode(group) + i - leaves : sooner(tree[2 * i], tree[2 * i + 1]);
            }
        }
    }

    int first(int group) {
        return trees[group][1];
    }

    long roomAt(int node) {
        return roomAt[node];
    }

    void set(int node, long time) {
        int group = fleet.groupOf(node);
        int[] tree = trees[group];
        roomAt[node] = time;
        for (int i = (tree.length / 2 + node - fleet.firstNode(group)) / 2; i > 0; i /= 2) {
            tree[i] = sooner(tree[2 * i], tree[2 * i + 1]);
        }
    }

    private int sooner(int first, int second) {
        return roomAt[first] <= roomAt[second] ? first : second;
    }
}
