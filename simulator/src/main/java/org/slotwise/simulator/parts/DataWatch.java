package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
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
    private static final int NOWHERE = -1;
    private static final int ANYWHERE = -2;

    private final Control control;
    private final int tier;

    /** A stage that has been parked. */
    private static final class Watched {
        private final StageRun stage;

        /** Where it may have found room since it last found none, and a task for that node. */
        private int node = NOWHERE;

        private int task;

        Watched(StageRun stage) {
            this.stage = stage;
        }
    }

    /** With the stage's last task for the node, and whether it has others. */
    private record Watcher(Watched watched, int task, boolean more) {
        boolean isSpent(int node) {
            StageRun stage = watched.stage;
            return stage.waiting() == 0
                    || (!stage.isWaiting(task) && (!more || stage.localTask(node) == StageRun.NO_TASK));
        }
    }

    /** By node, the stages that were parked while they had a task for it. */
    private final List<List<Watcher>> watchers;

    private final Int2ObjectMap<Watched> watched = new Int2ObjectOpenHashMap<>();

    /** Until something is freed, this stage's tasks up to that one need not be tried again. */
    private @Nullable StageRun tried;

    private int triedUpTo;

    /** Tasks go on that tier if they may. */
    DataWatch(Control control, int tier) {
        this.control = control;
        this.tier = tier;
        watchers = Stream.<List<Watcher>>generate(() -> new ArrayList<>(0))
                .limit(control.fleet().nodeCount())
                .toList();
    }

    boolean startLocal(StageRun stage) {
        Watched known = watched.get(stage.number());
        if (known == null) {
            return search(stage);
        }
        if (known.node == ANYWHERE ? search(stage) : known.node != NOWHERE && startOn(known)) {
            return true;
        }
        known.node = NOWHERE;
        return false;
    }

    private boolean startOn(Watched known) {
        StageRun stage = known.stage;
        return control.rooms().hasRoom(stage, known.node)
                && control.start(
                        stage.isWaiting(known.task) ? known.task : stage.localTask(known.node), known.node, tier);
    }

    /** From the tasks' side if they are fewer than the nodes to try, else from the nodes'. */
    private boolean search(StageRun stage) {
        int nodes = control.rooms().mostWithRoom(stage);
        if (nodes <= stage.waiting()) {
            return (nodes > FEW_NODES && startAtHome(stage, stage.anyTask()))
                    || control.rooms().anyWithRoom(stage, node -> control.start(stage.localTask(node), node, tier));
        }
        for (int task = stage.equals(tried) ? stage.taskAfter(triedUpTo) : stage.anyTask();
                task != StageRun.NO_TASK;
                task = stage.taskAfter(task)) {
            tried = stage;
            triedUpTo = task;
            if (startAtHome(stage, task)) {
                return true;
            }
        }
        return false;
    }

    private boolean startAtHome(StageRun stage, int task) {
        for (int replica = stage.replicas(task) - 1; replica >= 0; replica--) {
            int node = stage.holder(task, replica);
            if (control.rooms().hasRoom(stage, node) && control.start(task, node, tier)) {
                return true;
            }
        }
        return false;
    }

    /** It has just found no room beside its data. */
    void park(StageRun stage) {
        if (!watched.containsKey(stage.number())) {
            Watched fresh = new Watched(stage);
            watched.put(stage.number(), fresh);
            for (int task = stage.anyTask(); task != StageRun.NO_TASK; task = stage.taskAfter(task)) {
                for (int replica = stage.replicas(task) - 1; replica >= 0; replica--) {
                    watch(watchers.get(stage.holder(task, replica)), fresh, task);
                }
            }
        }
        control.park(stage, true);
    }

    private static void watch(List<Watcher> ofNode, Watched stage, int task) {
        boolean more =
                !ofNode.isEmpty() && ofNode.get(ofNode.size() - 1).watched().equals(stage);
        if (more) {
            ofNode.remove(ofNode.size() - 1);
        }
        ofNode.add(new Watcher(stage, task, more));
    }

    void freed(int node) {
        tried = null;
        List<Watcher> ofNode = watchers.get(node);
        for (int i = ofNode.size() - 1; i >= 0; i--) {
            Watched known = ofNode.get(i).watched();
            if (ofNode.get(i).isSpent(node)) {
                ofNode.set(i, ofNode.get(ofNode.size() - 1));
                ofNode.remove(ofNode.size() - 1);
            } else if (control.rooms().hasRoom(known.stage, node)) {
                known.node = known.node == NOWHERE || known.node == node ? node : ANYWHERE;
                known.task = ofNode.get(i).task();
                control.park(known.stage, false);
            }
        }
    }

    void ended(TaskRun attempt) {
        freed(attempt.node());
        StageRun stage = attempt.stage();
        if (attempt.wasKilled() || stage.finished() == stage.tasks()) {
            watched.remove(stage.number());
            control.park(stage, false);
        }
    }
}
