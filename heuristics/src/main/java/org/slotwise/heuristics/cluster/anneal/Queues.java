package org.slotwise.heuristics.cluster.anneal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;

/**
 * The tasks of each node in the order in which they start, with their places and durations. Edits tell the
 * {@link Replay} what they disturb, and can be taken back.
 */
final class Queues {
    final int[] place;
    final int[] node;
    final long[] duration;
    final long[] need;
    final int[][] order;
    final int[] length;
    /** The millicore-milliseconds of each node's tasks. */
    final double[] load;
    /** No task that the node has ever had lasts longer. */
    final long[] longest;

    final Times times;
    final Disturbance disturbance;

    private final SearchSpace space;
    private final Fleet fleet;
    private final Workload workload;
    private final Durations durations;
    private final Suppliers suppliers;
    /** Triples to undo: a node, an index and the task that was there, or {@link #INSERTED}, or its complement if removed. */
    private final IntArrayList edits = new IntArrayList();

    private final IntArrayList moved = new IntArrayList();
    private final LongArrayList resized = new LongArrayList();

    private static final int INSERTED = Integer.MAX_VALUE;

    Queues(SearchSpace space, Schedule from) {
        this.space = space;
        fleet = space.instance().fleet();
        workload = space.instance().workload();
        durations = space.instance().durations();
        suppliers = new Suppliers(space.instance());
        times = new Times(space.instance(), from);
        disturbance = new Disturbance(fleet.nodeCount());
        place = IntStream.range(0, workload.taskCount()).map(from::place).toArray();
        node = Arrays.stream(place).map(fleet::nodeOf).toArray();
        duration = new long[place.length];
        need = new long[place.length];
        longest = new long[fleet.nodeCount()];
        load = new double[longest.length];
        for (int task = 0; task < place.length; task++) {
            duration[task] = from.end(task) - from.start(task);
            need[task] = space.packing().need(task, place[task], duration[task]);
            longest[node[task]] = Math.max(longest[node[task]], duration[task]);
            suppliers.add(task, node[task]);
            load[node[task]] += area(task, duration[task]);
        }
        order = Buckets.of(place.length, fleet.nodeCount(), task -> node[task]);
        length = Arrays.stream(order).mapToInt(tasks -> tasks.length).toArray();
        for (int n = 0; n < order.length; n++) {
            IntArrays.stableSort(order[n], (a, b) -> Long.compare(from.start(a), from.start(b)));
            times.opens[n] = space.objective().sumsNodes() && length[n] > 0 ? from.start(order[n][0]) : 0;
        }
    }

    /** The index of the node's first task that starts at that time or later. */
    int indexAt(int at, long time) {
        int[] tasks = order[at];
        int low = 0;
        int high = length[at];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times.start[tasks[middle]] < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    int indexOf(int task) {
        int index = indexAt(node[task], times.start[task]);
        while (order[node[task]][index] != task) {
            index++;
        }
        return index;
    }

    /** The millicore-milliseconds that the task takes, if it lasts so long. */
    double area(int task, long time) {
        return (double) workload.spec(workload.stageOf(task)).millicores() * time;
    }

    /** How long the task would take there, with all others where they are. */
    long durationOn(int task, int at) {
        return durations.total(task, at, suppliers);
    }

    /** Moves a task to just before the one that now has the given index on the place's node. */
    void relocate(int task, int to, int before) {
        int from = node[task];
        int target = fleet.nodeOf(to);
        int index = indexOf(task);
        disturb(task);
        remove(from, index);
        log(from, index, ~task);
        int at = from == target && index < before ? before - 1 : before;
        insert(target, at, task);
        log(target, at, INSERTED);
        // Starts stay sorted along the queue, so that it can be searched until it is replayed.
        times.start[task] = at > 0 ? times.start[order[target][at - 1]] : 0;
        disturbance.add(target, times.start[task], times.start[task]);
        assign(task, to);
    }

    /** Gives each of two tasks the other's turn, on the given places. */
    void exchange(int first, int firstTo, int second, int secondTo) {
        int firstIndex = indexOf(first);
        int secondIndex = indexOf(second);
        disturb(first);
        disturb(second);
        order[node[first]][firstIndex] = second;
        order[node[second]][secondIndex] = first;
        log(node[first], firstIndex, first);
        log(node[second], secondIndex, second);
        long start = times.start[first];
        times.start[first] = times.start[second];
        times.start[second] = start;
        assign(first, firstTo);
        assign(second, secondTo);
    }

    void open(int at, long time) {
        times.saveNode(at);
        disturbance.add(at, 0, Math.max(time, times.opens[at]));
        times.opens[at] = time;
    }

    /** Updates the durations that the edits have changed. Returns false if a task no longer fits its place. */
    boolean updateDurations() {
        boolean fits = true;
        for (int i = 0; i < moved.size(); i += 2) {
            fits &= resize(moved.getInt(i), true);
        }
        boolean alike = moved.size() == 4 && workload.stageOf(moved.getInt(0)) == workload.stageOf(moved.getInt(2));
        for (int i = 0; i < moved.size() && !alike; i += 2) {
            int task = moved.getInt(i);
            int from = fleet.nodeOf(moved.getInt(i + 1));
            for (int reader : from == node[task] ? IntArrays.EMPTY_ARRAY : durations.readers(workload.stageOf(task))) {
                fits &= resizeReaders(reader, from, node[task]);
            }
        }
        return fits;
    }

    private boolean resizeReaders(int reader, int from, int to) {
        boolean sameRack = fleet.rackOf(from) == fleet.rackOf(to);
        boolean fits = true;
        for (int task = workload.firstTask(reader); task < workload.firstTask(reader + 1); task++) {
            if (!sameRack || node[task] == from || node[task] == to) {
                fits &= resize(task, false);
            }
        }
        return fits;
    }

    private boolean resize(int task, boolean hasMoved) {
        long time = durationOn(task, place[task]);
        if (!hasMoved && time == duration[task]) {
            return true;
        }
        resized.add(task);
        resized.add(duration[task]);
        resized.add(need[task]);
        if (!hasMoved) {
            disturbance.add(node[task], times.start[task], times.start[task]);
        }
        setDuration(task, time);
        need[task] = space.packing().need(task, place[task], time);
        longest[node[task]] = Math.max(longest[node[task]], time);
        return need[task] != NodePacking.TOO_BIG;
    }

    void keep() {
        edits.clear();
        moved.clear();
        resized.clear();
        times.keep();
    }

    void undo() {
        for (int i = resized.size() - 3; i >= 0; i -= 3) {
            setDuration((int) resized.getLong(i), resized.getLong(i + 1));
            need[(int) resized.getLong(i)] = resized.getLong(i + 2);
        }
        for (int i = moved.size() - 2; i >= 0; i -= 2) {
            setPlace(moved.getInt(i), moved.getInt(i + 1));
        }
        for (int i = edits.size() - 3; i >= 0; i -= 3) {
            int task = edits.getInt(i + 2);
            if (task == INSERTED) {
                remove(edits.getInt(i), edits.getInt(i + 1));
            } else if (task < 0) {
                insert(edits.getInt(i), edits.getInt(i + 1), ~task);
            } else {
                order[edits.getInt(i)][edits.getInt(i + 1)] = task;
            }
        }
        times.undo();
        disturbance.clear();
        keep();
    }

    private void disturb(int task) {
        times.saveTask(task);
        disturbance.add(node[task], times.start[task], times.end[task]);
    }

    private void assign(int task, int to) {
        moved.add(task);
        moved.add(place[task]);
        setPlace(task, to);
    }

    private void setPlace(int task, int to) {
        int target = fleet.nodeOf(to);
        if (target != node[task]) {
            suppliers.remove(task, node[task]);
            suppliers.add(task, target);
            load[node[task]] -= area(task, duration[task]);
            load[target] += area(task, duration[task]);
        }
        place[task] = to;
        node[task] = target;
    }

    private void setDuration(int task, long time) {
        load[node[task]] += area(task, time - duration[task]);
        duration[task] = time;
    }

    private void log(int at, int index, int task) {
        edits.add(at);
        edits.add(index);
        edits.add(task);
    }

    private void remove(int at, int index) {
        System.arraycopy(order[at], index + 1, order[at], index, --length[at] - index);
    }

    private void insert(int at, int index, int task) {
        order[at] = IntArrays.grow(order[at], length[at] + 1);
        System.arraycopy(order[at], index, order[at], index + 1, length[at]++ - index);
        order[at][index] = task;
    }
}
