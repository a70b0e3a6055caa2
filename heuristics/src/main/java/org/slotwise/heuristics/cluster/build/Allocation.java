package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Workload;

/** A place and the exact duration there for every task, with no times yet. */
final class Allocation {
    private final SearchSpace space;
    private final int[] place;
    private final long[] duration;
    private final double level;

    /** @param level about how long the nodes are busy */
    Allocation(SearchSpace space, int[] place, long[] duration, double level) {
        this.space = space;
        this.place = place;
        this.duration = duration;
        this.level = level;
    }

    int place(int task) {
        return place[task];
    }

    int node(int task) {
        return space.instance().fleet().nodeOf(place[task]);
    }

    long duration(int task) {
        return duration[task];
    }

    double level() {
        return level;
    }

    /** The stage's longest task, or its greatest load on one node. */
    double span(int stage) {
        Workload workload = space.instance().workload();
        Int2DoubleOpenHashMap loads = new Int2DoubleOpenHashMap();
        double span = 0;
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            loads.addTo(
                    node(task),
                    duration[task] * space.share(stage, space.instance().fleet().groupOf(node(task))));
            span = Math.max(span, Math.max(duration[task], loads.get(node(task))));
        }
        return span;
    }
}
