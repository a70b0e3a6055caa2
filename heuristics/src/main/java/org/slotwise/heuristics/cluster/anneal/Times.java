package org.slotwise.heuristics.cluster.anneal;

import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;

/** When each task, stage and node starts and ends, with what is needed to take one move back. */
final class Times {
    final long[] start;
    final long[] end;
    final long[] ready;
    final long[] stageEnd;
    final long[] nodeEnd;
    /** No task of the node starts sooner. Only cost and energy gain from raising it. */
    final long[] opens;

    final Trail tasks;
    final Trail stages;
    final Trail nodes;

    private final long[] oldTask;
    private final long[] oldStage;
    private final long[] oldNode;

    Times(Instance instance, Schedule from) {
        Workload workload = instance.workload();
        start = IntStream.range(0, workload.taskCount()).mapToLong(from::start).toArray();
        end = IntStream.range(0, workload.taskCount()).mapToLong(from::end).toArray();
        stageEnd = from.stageEnds(workload);
        ready = IntStream.range(0, stageEnd.length)
                .mapToLong(stage -> workload.ready(stage, stageEnd))
                .toArray();
        nodeEnd = new long[instance.fleet().nodeCount()];
        opens = new long[nodeEnd.length];
        for (int task = 0; task < end.length; task++) {
            int node = instance.fleet().nodeOf(from.place(task));
            nodeEnd[node] = Math.max(nodeEnd[node], end[task]);
        }
        tasks = new Trail(start.length);
        stages = new Trail(ready.length);
        nodes = new Trail(nodeEnd.length);
        oldTask = new long[2 * start.length];
        oldStage = new long[2 * ready.length];
        oldNode = new long[2 * nodeEnd.length];
    }

    void saveTask(int task) {
        save(tasks, task, oldTask, start, end);
    }

    void saveStage(int stage) {
        save(stages, stage, oldStage, ready, stageEnd);
    }

    void saveNode(int node) {
        save(nodes, node, oldNode, opens, nodeEnd);
    }

    private static void save(Trail trail, int item, long[] old, long[] first, long[] second) {
        if (trail.add(item)) {
            old[2 * trail.size() - 2] = first[item];
            old[2 * trail.size() - 1] = second[item];
        }
    }

    void keep() {
        tasks.clear();
        stages.clear();
        nodes.clear();
    }

    void undo() {
        restore(tasks, oldTask, start, end);
        restore(stages, oldStage, ready, stageEnd);
        restore(nodes, oldNode, opens, nodeEnd);
        keep();
    }

    private static void restore(Trail trail, long[] old, long[] first, long[] second) {
        for (int i = 0; i < trail.size(); i++) {
            first[trail.get(i)] = old[2 * i];
            second[trail.get(i)] = old[2 * i + 1];
        }
    }
}
