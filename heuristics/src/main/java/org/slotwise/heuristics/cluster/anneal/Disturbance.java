package org.slotwise.heuristics.cluster.anneal;

/** The nodes that must be replayed, each with the interval of starts in which something has changed. */
final class Disturbance {
    final Trail nodes;
    final long[] from;
    final long[] to;

    Disturbance(int nodeCount) {
        nodes = new Trail(nodeCount);
        from = new long[nodeCount];
        to = new long[nodeCount];
    }

    void add(int node, long first, long last) {
        boolean isNew = nodes.add(node);
        from[node] = isNew ? first : Math.min(from[node], first);
        to[node] = isNew ? last : Math.max(to[node], last);
    }

    boolean isEmpty() {
        return nodes.size() == 0;
    }

    void clear() {
        nodes.clear();
    }
}
