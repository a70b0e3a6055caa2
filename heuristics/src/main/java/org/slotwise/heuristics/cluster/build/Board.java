package org.slotwise.heuristics.cluster.build;

import java.util.Arrays;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;

/** A schedule under construction: the tasks placed so far, and what they leave free. */
final class Board {
    final int[] place;
    final long[] start;
    final long[] end;
    final long[] stageEnd;
    final Timeline timeline;
    final Suppliers suppliers;

    private final SearchSpace space;
    private final Fleet fleet;
    private final Workload workload;
    private final long[] need;

    Board(SearchSpace space) {
        this.space = space;
        fleet = space.instance().fleet();
        workload = space.instance().workload();
        place = new int[workload.taskCount()];
        start = new long[place.length];
        end = new long[place.length];
        need = new long[place.length];
        stageEnd = new long[workload.stageCount()];
        timeline = new Timeline(space.packing(), fleet.nodeCount());
        suppliers = new Suppliers(space.instance());
        Arrays.fill(place, Fleet.NO_PLACE);
    }

    void clear() {
        Arrays.fill(place, Fleet.NO_PLACE);
        Arrays.fill(stageEnd, 0);
        timeline.clear();
        suppliers.clear();
    }

    void load(Schedule schedule) {
        clear();
        // In order of time, each task lands near the end of its node's arrays.
        for (int task : Buckets.sorted(place.length, t -> (double) schedule.start(t))) {
            put(task, schedule.place(task), schedule.start(task), schedule.end(task));
        }
    }

    /** Returns what the task holds. */
    long put(int task, int at, long from, long to) {
        int stage = workload.stageOf(task);
        place[task] = at;
        start[task] = from;
        end[task] = to;
        need[task] = space.packing().need(task, at, to - from);
        stageEnd[stage] = Math.max(stageEnd[stage], to);
        timeline.take(fleet.nodeOf(at), from, to, need[task]);
        suppliers.add(task, fleet.nodeOf(at));
        return need[task];
    }

    /** Takes off whichever of the job's tasks are placed. */
    void lift(int job) {
        for (int task = workload.firstTaskOfJob(job); task < workload.firstTaskOfJob(job + 1); task++) {
            if (place[task] != Fleet.NO_PLACE) {
                timeline.release(fleet.nodeOf(place[task]), start[task], end[task], need[task]);
                suppliers.remove(task, fleet.nodeOf(place[task]));
                place[task] = Fleet.NO_PLACE;
            }
        }
        Arrays.fill(stageEnd, workload.firstStage(job), workload.firstStage(job + 1), 0);
    }

    long jobEnd(int job) {
        return workload.jobEnd(job, stageEnd);
    }

    /** Every task must be placed. */
    Score score() {
        return space.scorer().score(place, start, end);
    }

    Schedule snapshot(Score score) {
        return new Schedule(place, start, end, score);
    }
}
