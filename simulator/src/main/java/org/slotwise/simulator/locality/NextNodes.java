package org.slotwise.simulator.locality;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.NodeWatch;
import org.slotwise.simulator.parts.TaskChoice;

/** NKS. A task's score is how many of the k nodes that should be free next hold its block, the soonest counting most. */
public final class NextNodes implements TaskChoice.Score {
    private final Control control;
    private final NodeWatch nodes;
    private final IntArrayList next = new IntArrayList();
    private long predictedAt = -1;

    public NextNodes(Control control, NodeWatch nodes) {
        this.control = control;
        this.nodes = nodes;
    }

    @Override
    public double of(StageRun stage, int task, int node) {
        if (predictedAt != control.now()) {
            predictedAt = control.now();
            next.clear();
            Arrays.stream(Buckets.sorted(control.fleet().nodeCount(), nodes::untilFree))
                    .limit((long) control.settings().get(Setting.NEXT_NODES))
                    .forEach(next::add);
        }
        double score = 0;
        for (int replica = 0; replica < stage.replicas(task); replica++) {
            int turn = next.indexOf(stage.holder(task, replica));
            score += turn < 0 ? 0 : 1.0 / (1 + turn);
        }
        return score;
    }
}
