package org.slotwise.simulator.locality;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** For each stage, how many of its waiting tasks have a replica on each node. */
public final class HostedBlocks implements Part {
    private final Map<StageRun, Int2IntOpenHashMap> counts = new HashMap<>();

    public static HostedBlocks joining(Parts parts) {
        HostedBlocks hosted = new HostedBlocks();
        parts.listener(hosted);
        return hosted;
    }

    public int on(StageRun stage, int node) {
        return !stage.isLocated()
                ? 0
                : counts.computeIfAbsent(stage, key -> {
                            Int2IntOpenHashMap byNode = new Int2IntOpenHashMap();
                            for (int task = stage.anyTask(); task != StageRun.NO_TASK; task = stage.taskAfter(task)) {
                                change(byNode, stage, task, 1);
                            }
                            return byNode;
                        })
                        .get(node);
    }

    /** As a score: nodes with fewer go first, and those with none last. */
    public double saturation(StageRun stage, int node) {
        return on(stage, node) == 0 ? Double.MAX_VALUE : on(stage, node);
    }

    /** Maestro: the chance that one of the task's other holders picks it, if each picks one of its own blocks. */
    public double chanceElsewhere(StageRun stage, int task, int node) {
        double passedOver = 1;
        for (int replica = 0; replica < stage.replicas(task); replica++) {
            int holder = stage.holder(task, replica);
            passedOver *= holder == node ? 1 : 1 - 1.0 / on(stage, holder);
        }
        return 1 - passedOver;
    }

    private static void change(Int2IntOpenHashMap byNode, StageRun stage, int task, int by) {
        for (int replica = 0; replica < stage.replicas(task); replica++) {
            byNode.addTo(stage.holder(task, replica), by);
        }
    }

    @Override
    public void started(TaskRun attempt) {
        Int2IntOpenHashMap byNode = counts.get(attempt.stage());
        if (attempt.stage().waiting() == 0) {
            counts.remove(attempt.stage());
        } else if (byNode != null && !attempt.isBackup()) {
            change(byNode, attempt.stage(), attempt.task(), -1);
        }
    }

    @Override
    public void ended(TaskRun attempt) {
        if (attempt.wasKilled()) {
            counts.remove(attempt.stage());
        }
    }
}
