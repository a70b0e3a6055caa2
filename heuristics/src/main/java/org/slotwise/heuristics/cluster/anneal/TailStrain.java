package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Workload;

/**
 * For makespan: the square of how far each node's work reaches past a line a little before the end. Nodes that keep
 * ending last get heavier, so that the ends level out.
 */
final class TailStrain implements Strain {
    /** How far the line lies before the mean end, in typical durations. */
    private static final double FIRST_WIDTH = 1.6;

    private static final double LAST_WIDTH = 0.3;
    private static final double LAST_END_SHARE = 0.25;

    private final SearchSpace space;
    private final Queues queues;
    private final Times times;
    private final Workload workload;
    private final double[] weight;
    private final double[] perCore;
    private final double drift;
    private double line;
    private double halfPerWidth;

    /** @param hurried whether few moves come between adaptations, so that the weights must follow slowly */
    TailStrain(SearchSpace space, Queues queues, boolean hurried) {
        drift = hurried ? 0.015 : 0.05;
        this.space = space;
        this.queues = queues;
        times = queues.times;
        workload = space.instance().workload();
        Fleet fleet = space.instance().fleet();
        weight = IntStream.range(0, fleet.nodeCount())
                .mapToDouble(node -> space.worth(fleet.groupOf(node)) * space.lanes())
                .toArray();
        perCore = IntStream.range(0, fleet.nodeCount())
                .mapToDouble(node -> 1.0 / Math.max(1, fleet.server(node).usableMillicores()))
                .toArray();
    }

    @Override
    public void adapt(double progress) {
        double width = space.typicalDuration() * FIRST_WIDTH * StrictMath.pow(LAST_WIDTH / FIRST_WIDTH, progress);
        double total = Arrays.stream(weight).sum();
        double mean = IntStream.range(0, weight.length)
                        .mapToDouble(node -> weight[node] * times.nodeEnd[node])
                        .sum()
                / total;
        Arrays.setAll(
                weight,
                node -> weight[node] * (1 + drift * Math.max(-1, Math.min(1, (times.nodeEnd[node] - mean) / width))));
        double scale = total / Arrays.stream(weight).sum();
        Arrays.setAll(weight, node -> weight[node] * scale);
        line = mean - width;
        halfPerWidth = 0.5 / width;
    }

    private double beyond(double time) {
        double excess = Math.max(0, time - line);
        return excess * excess * halfPerWidth;
    }

    @Override
    public double ofTask(int task) {
        if (times.end[task] <= line) {
            return 0;
        }
        int node = queues.node[task];
        double share = workload.spec(workload.stageOf(task)).millicores() * perCore[node];
        return (1 - LAST_END_SHARE) * weight[node] * share * (beyond(times.end[task]) - beyond(times.start[task]));
    }

    @Override
    public double ofNode(int node) {
        return LAST_END_SHARE * weight[node] * beyond(times.nodeEnd[node]);
    }

    @Override
    public double leastRise(int node, double addedLoad) {
        return weight[node] * (beyond((queues.load[node] + addedLoad) * perCore[node]) - beyond(times.nodeEnd[node]));
    }

    @Override
    public double price(int node) {
        return weight[node];
    }
}
