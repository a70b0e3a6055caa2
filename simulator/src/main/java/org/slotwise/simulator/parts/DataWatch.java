package org.slotwise.simulator.parts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * Starts tasks on the nodes of their data. A stage for which none has room can be parked, and is woken when something
 * ends on one of them, so that it costs nothing while it waits.
 */
final class DataWatch {
    private static final int FEW_NODES = 4;

    private final Control control;
    private final int tier;

    private record Watcher(StageRun stage, int task) {}

    /** By node, the stages that were parked while they had a task for it, with the last such task. */
    private final List<List<Watcher>> watchers;

    private final BitSet watching = new BitSet();
    private int lastFreed;
    private @Nullable Watcher wokenFor;

    /** Tasks go on that tier if they may. */
    DataWatch(Control control, int tier) {
        this.control = control;
        this.tier = tier;
        watchers = Stream.<List<Watcher>>generate(() -> new ArrayList<>(0))
                .limit(control.fleet().nodeCount())
                .toList();
    }

    /** From the tasks' side if they are fewer than the nodes to try, else from the nodes'. */
    boolean startLocal(StageRun stage) {
        int nodes = control.rooms().mostWithRoom(stage);
        boolean byTasks = nodes > stage.waiting();
        if (wokenFor != null
                && wokenFor.stage().equals(stage)
                && stage.isWaiting(wokenFor.task())
                && control.start(wokenFor.task(), lastFreed, tier)) {
            return true;
        }
        for (int task = byTasks || nodes > FEW_NODES ? stage.anyTask() : StageRun.NO_TASK;
                task != StageRun.NO_TASK;
                task = byTasks ? stage.taskAfter(task) : StageRun.NO_TASK) {
            for (int replica = stage.replicas(task) - 1; replica >= 0; replica--) {
                int node = stage.holder(task, replica);
                if (control.rooms().hasRoom(stage, node) && control.start(task, node, tier)) {
                    return true;
                }
            }
        }
        return !byTasks && control.rooms().anyWithRoom(stage, node -> control.start(stage.localTask(node), node, tier));
    }

    void park(StageRun stage) {
        for (int task = watching.get(stage.number()) ? StageRun.NO_TASK : stage.anyTask();
                task != StageRun.NO_TASK;
                task = stage.taskAfter(task)) {
            for (int replica = stage.replicas(task) - 1; replica >= 0; replica--) {
                List<Watcher> ofNode = watchers.get(stage.holder(task, replica));
                if (!ofNode.isEmpty() && ofNode.get(ofNode.size() - 1).stage().equals(stage)) {
                    ofNode.remove(ofNode.size() - 1);
                }
                ofNode.add(new Watcher(stage, task));
            }
        }
        watching.set(stage.number());
        control.park(stage, true);
    }

    void ended(TaskRun attempt) {
        lastFreed = attempt.node();
        wokenFor = null;
        List<Watcher> ofNode = watchers.get(lastFreed);
        for (int i = ofNode.size() - 1; i >= 0; i--) {
            StageRun stage = ofNode.get(i).stage();
            if (stage.waiting() == 0
                    || (!stage.isWaiting(ofNode.get(i).task()) && stage.localTask(lastFreed) == StageRun.NO_TASK)) {
                ofNode.set(i, ofNode.get(ofNode.size() - 1));
                ofNode.remove(ofNode.size() - 1);
            } else if (control.rooms().hasRoom(stage, lastFreed)) {
                wokenFor = ofNode.get(i);
                control.park(stage, false);
            }
        }
        if (attempt.wasKilled()) {
            watching.clear(attempt.stage().number());
            control.park(attempt.stage(), false);
        }
    }
}
