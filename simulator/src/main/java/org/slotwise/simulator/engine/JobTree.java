package org.slotwise.simulator.engine;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Jobs in order of their keys, and of arrival on a tie, in a treap whose every node sums up its subtree. Adding, removing,
 * and any question that the sums can steer take O(log n).
 *
 * @param <N> a node with its sums
 */
final class JobTree<N extends JobTree.Node<N>> {
    private @Nullable N root;

    /** One job's place in a tree. */
    abstract static class Node<N extends Node<N>> {
        @Nullable
        N left;

        @Nullable
        N right;

        double key;
        final int rank;
        final int priority;

        Node(JobRun job) {
            rank = job.rank();
            priority = HashCommon.murmurHash3(rank);
        }

        /** Its subtree has changed, and with it its sums. */
        abstract void changed();

        final boolean precedes(Node<N> other) {
            return key != other.key ? key < other.key : rank < other.rank;
        }
    }

    @Nullable
    N root() {
        return root;
    }

    void add(N node, double key) {
        node.key = key;
        node.left = null;
        node.right = null;
        node.changed();
        root = with(root, node);
    }

    /** Gives every node a new key. Adding them in order keeps to one path, which is far quicker than moving each. */
    void rekey(ToDoubleFunction<N> key) {
        List<N> nodes = new ArrayList<>();
        collect(root, nodes);
        nodes.forEach(node -> node.key = key.applyAsDouble(node));
        nodes.sort((one, other) -> one.precedes(other) ? -1 : other.precedes(one) ? 1 : 0);
        root = null;
        nodes.forEach(node -> add(node, node.key));
    }

    private void collect(@Nullable N top, List<N> nodes) {
        if (top != null) {
            collect(top.left, nodes);
            nodes.add(top);
            collect(top.right, nodes);
        }
    }

    /** It must be in the tree. */
    void remove(N node) {
        root = without(requireNonNull(root), node);
    }

    private N with(@Nullable N top, N node) {
        if (top == null) {
            return node;
        }
        boolean before = node.precedes(top);
        N child = with(before ? top.left : top.right, node);
        boolean rises = child.priority > top.priority;
        if (before) {
            top.left = rises ? child.right : child;
        } else {
            top.right = rises ? child.left : child;
        }
        top.changed();
        if (!rises) {
            return top;
        }
        if (before) {
            child.right = top;
        } else {
            child.left = top;
        }
        child.changed();
        return child;
    }

    @SuppressWarnings("ReferenceEquality") // A node is its identity.
    private @Nullable N without(N top, N node) {
        if (top == node) {
            return joined(top.left, top.right);
        }
        if (node.precedes(top)) {
            top.left = without(requireNonNull(top.left), node);
        } else {
            top.right = without(requireNonNull(top.right), node);
        }
        top.changed();
        return top;
    }

    private @Nullable N joined(@Nullable N first, @Nullable N second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        if (first.priority > second.priority) {
            first.right = joined(first.right, second);
            first.changed();
            return first;
        }
        second.left = joined(first, second.left);
        second.changed();
        return second;
    }
}
