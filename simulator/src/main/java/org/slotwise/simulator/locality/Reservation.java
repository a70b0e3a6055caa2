package org.slotwise.simulator.locality;

import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.NodeWatch;
import org.slotwise.simulator.parts.TaskChoice;

/** Zhang and others. A node leaves a task to one of its holders if that would be free sooner than the block could be moved. */
public record Reservation(NodeWatch nodes, HostedBlocks hosted) implements TaskChoice {
    @Override
    public int of(StageRun stage, int node) {
        int task = stage.closestTask(node);
        for (int replica = 0;
                stage.isLocated() && stage.distance(task, node) > 0 && replica < stage.replicas(task);
                replica++) {
            int holder = stage.holder(task, replica);
            if (stage.allows(holder)) {
                // The holder's other blocks are taken to go first.
                long wavesAhead = (hosted.on(stage, holder) - 1) / Math.max(1, stage.lanes(holder));
                if (nodes.untilFree(holder) + wavesAhead * stage.on(holder).total()
                        < stage.readTime(task, node) - stage.readTime(task, holder)) {
                    return StageRun.NO_TASK;
                }
            }
        }
        return task;
    }
}
