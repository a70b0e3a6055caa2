package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** For each stage that fetches a shuffle, how many of the tasks that supply it are on each node and rack. Mutable. */
public final class Suppliers {
    private static final int MOST_EXPECTED = 256;

    private final Instance instance;
    /** By reading stage: a node's count under its number, a rack's under the complement of its number. */
    private final @Nullable Int2IntOpenHashMap[] counts;

    private final Deque<Int2IntOpenHashMap> spare = new ArrayDeque<>();

    public Suppliers(Instance instance) {
        this.instance = instance;
        counts = new Int2IntOpenHashMap[instance.workload().stageCount()];
    }

    public void add(int task, int node) {
        count(task, node, 1);
    }

    public void remove(int task, int node) {
        count(task, node, -1);
    }

    private void count(int task, int node, int change) {
        for (int reader : instance.durations().readers(instance.workload().stageOf(task))) {
            Int2IntOpenHashMap table = counts[reader];
            if (table == null) {
                table = !spare.isEmpty()
                        ? spare.pop()
                        : new Int2IntOpenHashMap(
                                Math.min(
                                        MOST_EXPECTED,
                                        Math.min(
                                                                instance.durations()
                                                                        .suppliers(reader),
                                                                instance.fleet().nodeCount())
                                                        * 3
                                                        / 2
                                                + 2),
                                0.6f);
                counts[reader] = table;
            }
            table.addTo(node, change);
            table.addTo(~instance.fleet().rackOf(node), change);
        }
    }

    /** Frees the counts of a stage that has finished. */
    public void forget(int reader) {
        Int2IntOpenHashMap table = counts[reader];
        if (table != null && spare.size() < MOST_EXPECTED && table.size() <= MOST_EXPECTED) {
            table.clear();
            spare.push(table);
        }
        counts[reader] = null;
    }

    public void clear() {
        for (Int2IntOpenHashMap table : counts) {
            if (table != null) {
                table.clear();
            }
        }
    }

    public int onNode(int reader, int node) {
        Int2IntOpenHashMap table = counts[reader];
        return table == null ? 0 : table.get(node);
    }

    public int inRack(int reader, int rack) {
        return onNode(reader, ~rack);
    }
}
