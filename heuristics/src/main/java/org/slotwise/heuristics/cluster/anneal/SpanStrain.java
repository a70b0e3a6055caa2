package org.slotwise.heuristics.cluster.anneal;

import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Scorer;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Workload;

/** For cost and energy: the objective, and a little for the part of its node that each task takes. */
final class SpanStrain implements Strain {
    private static final double TASK_SHARE = 0.5;

    private final SearchSpace space;
    private final Queues queues;
    private final Scorer scorer;
    private final Fleet fleet;
    private final Workload workload;
    private final double perUnit;
    private double taskShare;

    SpanStrain(SearchSpace space, Queues queues) {
        this.space = space;
        this.queues = queues;
        scorer = space.scorer();
        fleet = space.instance().fleet();
        workload = space.instance().workload();
        perUnit = 1
                / Math.max(
                        1e-9,
                        IntStream.range(0, space.taskCount())
                                .mapToDouble(task -> rate(task, 1))
                                .average()
                                .orElse(1));
    }

    private double rate(int task, double spanShare) {
        int node = queues.node[task];
        int stage = workload.stageOf(task);
        return scorer.busyRate(node) * workload.spec(stage).millicores()
                + spanShare * scorer.spanRate(node) * space.share(stage, fleet.groupOf(node));
    }

    @Override
    public void adapt(double progress) {
        taskShare = TASK_SHARE * (1 - progress);
    }

    @Override
    public double ofTask(int task) {
        return perUnit * rate(task, taskShare) * queues.duration[task];
    }

    @Override
    public double ofNode(int node) {
        long span =
                queues.length[node] == 0 ? 0 : queues.times.nodeEnd[node] - queues.times.start[queues.order[node][0]];
        return perUnit * (1 - taskShare) * scorer.spanRate(node) * span;
    }
}
