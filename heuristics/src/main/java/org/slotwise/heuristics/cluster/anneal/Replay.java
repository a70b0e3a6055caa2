package org.slotwise.heuristics.cluster.anneal;

import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Workload;

/**
 * Recomputes times after an edit. Each node starts its tasks in order, as soon as they are ready and fit. A round
 * replays the disturbed nodes; stages whose ends moved then disturb the nodes of their children, until nothing moves.
 * At that point every rule holds. An order that contradicts the dependencies never settles, so callers limit the work.
 */
final class Replay {
    private final Queues queues;
    private final Times times;
    private final Workload workload;
    private final NodePacking packing;
    private final int[] stageOf;
    private final Trail movedStages;
    private final Trail shrunkStages;
    /** The running tasks of the node being replayed, by rising end, from {@code oldest} to {@code newest}. */
    private final long[] runningEnd;

    private final long[] runningNeed;
    private int newest;
    private boolean mayGain;
    private long work;

    Replay(SearchSpace space, Queues queues) {
        this.queues = queues;
        times = queues.times;
        workload = space.instance().workload();
        packing = space.packing();
        stageOf =
                IntStream.range(0, workload.taskCount()).map(workload::stageOf).toArray();
        movedStages = new Trail(workload.stageCount());
        shrunkStages = new Trail(workload.stageCount());
        runningEnd = new long[stageOf.length + 1];
        runningNeed = new long[stageOf.length + 1];
    }

    /** The tasks looked at so far. */
    long work() {
        return work;
    }

    /** Whether a further round could make anything earlier. */
    boolean mayGain() {
        return mayGain;
    }

    void round() {
        Disturbance disturbance = queues.disturbance;
        for (int i = 0; i < disturbance.nodes.size(); i++) {
            int node = disturbance.nodes.get(i);
            replay(node, queues.indexAt(node, disturbance.from[node]), disturbance.to[node]);
        }
        disturbance.clear();
        for (int i = 0; i < shrunkStages.size(); i++) {
            findEnd(shrunkStages.get(i));
        }
        mayGain = false;
        for (int i = 0; i < movedStages.size(); i++) {
            for (int child : workload.children(movedStages.get(i))) {
                updateReady(child);
            }
        }
        shrunkStages.clear();
        movedStages.clear();
    }

    private void replay(int node, int first, long disturbedTo) {
        int[] order = queues.order[node];
        int length = queues.length[node];
        long guard = packing.guard(node);
        long clock = first == 0 ? times.opens[node] : times.start[order[first - 1]];
        long free = resume(node, first, clock);
        long changedUntil = disturbedTo;
        int oldest = 1;
        times.saveNode(node);
        for (int index = first; index < length; index++) {
            int task = order[index];
            long need = queues.need[task];
            clock = Math.max(clock, times.ready[stageOf[task]]);
            while (!NodePacking.fits(free, need, guard)) {
                clock = Math.max(clock, runningEnd[oldest]);
                free += runningNeed[oldest++];
            }
            long end = clock + queues.duration[task];
            if (clock != times.start[task] || end != times.end[task]) {
                changedUntil = Math.max(changedUntil, Math.max(end, times.end[task]));
                retime(task, clock, end);
            } else if (clock > changedUntil) {
                work += index - first;
                return;
            } else if (clock <= disturbedTo) {
                // A task that has just arrived can have its old times by chance, and still be in others' way.
                changedUntil = Math.max(changedUntil, end);
            }
            free -= need;
            run(end, need, oldest);
        }
        work += length - first;
        times.nodeEnd[node] = length == 0 ? 0 : Math.max(clock, newest >= oldest ? runningEnd[newest] : 0);
    }

    /** Collects the tasks before the index that still run at the clock, and returns what they leave free. */
    private long resume(int node, int index, long clock) {
        int[] order = queues.order[node];
        long free = packing.empty(node);
        long horizon = clock - queues.longest[node];
        newest = 0;
        for (int i = index - 1; i >= 0 && times.start[order[i]] >= horizon; i--) {
            if (times.end[order[i]] > clock) {
                free -= queues.need[order[i]];
                run(times.end[order[i]], queues.need[order[i]], 1);
            }
        }
        return free;
    }

    private void run(long end, long need, int oldest) {
        int slot = newest++;
        for (; slot >= oldest && runningEnd[slot] > end; slot--) {
            runningEnd[slot + 1] = runningEnd[slot];
            runningNeed[slot + 1] = runningNeed[slot];
        }
        runningEnd[slot + 1] = end;
        runningNeed[slot + 1] = need;
    }

    private void retime(int task, long start, long end) {
        int stage = stageOf[task];
        if (end > times.stageEnd[stage]) {
            times.saveStage(stage);
            times.stageEnd[stage] = end;
            movedStages.add(stage);
        } else if (times.end[task] == times.stageEnd[stage]) {
            shrunkStages.add(stage);
        }
        times.saveTask(task);
        times.start[task] = start;
        times.end[task] = end;
    }

    private void findEnd(int stage) {
        long last = 0;
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            last = Math.max(last, times.end[task]);
        }
        work += workload.spec(stage).tasks() / 16;
        if (last != times.stageEnd[stage]) {
            times.saveStage(stage);
            times.stageEnd[stage] = last;
            movedStages.add(stage);
        }
    }

    private void updateReady(int stage) {
        long before = times.ready[stage];
        long after = workload.ready(stage, times.stageEnd);
        if (after == before) {
            return;
        }
        times.saveStage(stage);
        times.ready[stage] = after;
        work += workload.spec(stage).tasks() / 16;
        // Later, it pushes the tasks that start before it; earlier, it frees those that were waiting for it.
        long affected = after > before ? after - 1 : before;
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            if (times.start[task] <= affected) {
                queues.disturbance.add(queues.node[task], times.start[task], times.start[task]);
                mayGain |= after < before;
            }
        }
    }
}
