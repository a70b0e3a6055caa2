package org.slotwise.model.workflow;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Precedence;

/** Named tasks, and numbered edges without a cycle. Immutable; the arrays that it returns must not be changed. */
public final class TaskGraph {
    private final Names names;
    private final int[] from;
    private final int[] to;
    private final int[][] in;
    private final int[][] out;
    private final int[] order;

    /** A cycle is an {@link InputException} that prints it. */
    public TaskGraph(Names names, int[] from, int[] to) {
        this.names = names;
        this.from = from.clone();
        this.to = to.clone();
        in = Buckets.of(to.length, Limits.tasks(names.size()), edge -> to[edge]);
        out = Buckets.of(from.length, names.size(), edge -> from[edge]);
        int[][] parents = new int[names.size()][];
        Arrays.setAll(parents, this::parents);
        order = Precedence.order(parents, names::get);
    }

    private TaskGraph(TaskGraph mirrored) {
        names = mirrored.names;
        from = mirrored.to;
        to = mirrored.from;
        in = mirrored.out;
        out = mirrored.in;
        order = IntArrays.reverse(mirrored.order.clone());
    }

    /** Tasks named 0, 1 and so on. */
    public static Names numbered(int tasks) {
        return new Names(
                "task",
                IntStream.range(0, Limits.tasks(tasks))
                        .mapToObj(Integer::toString)
                        .toList());
    }

    public static TaskGraph independent(int tasks) {
        return new TaskGraph(numbered(tasks), IntArrays.EMPTY_ARRAY, IntArrays.EMPTY_ARRAY);
    }

    /** The same graph with every edge turned round. */
    public TaskGraph mirrored() {
        return new TaskGraph(this);
    }

    public Names names() {
        return names;
    }

    public int tasks() {
        return in.length;
    }

    public int edges() {
        return from.length;
    }

    public int from(int edge) {
        return from[edge];
    }

    public int to(int edge) {
        return to[edge];
    }

    /** The edges that end at the task. */
    public int[] in(int task) {
        return in[task];
    }

    /** The edges that begin at the task. */
    public int[] out(int task) {
        return out[task];
    }

    /** A new array. */
    public int[] parents(int task) {
        int[] parents = new int[in[task].length];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = from[in[task][i]];
        }
        return parents;
    }

    /** All tasks, each after its parents. */
    public int[] order() {
        return order;
    }

    /** All tasks, each after its parents: of those that are free to come next, the one of least key, then of least number. */
    public int[] orderBy(double[] keys) {
        IntHeapPriorityQueue free =
                new IntHeapPriorityQueue((a, b) -> keys[a] != keys[b] ? Double.compare(keys[a], keys[b]) : a - b);
        int[] waiting = new int[tasks()];
        for (int task = 0; task < waiting.length; task++) {
            waiting[task] = in[task].length;
            if (waiting[task] == 0) {
                free.enqueue(task);
            }
        }
        int[] sorted = new int[waiting.length];
        for (int position = 0; position < sorted.length; position++) {
            sorted[position] = free.dequeueInt();
            for (int edge : out[sorted[position]]) {
                if (--waiting[to[edge]] == 0) {
                    free.enqueue(to[edge]);
                }
            }
        }
        return sorted;
    }

    /** For each task, the most edges on a path to it. */
    public int[] levels() {
        int[] levels = new int[tasks()];
        for (int task : order) {
            for (int edge : in[task]) {
                levels[task] = Math.max(levels[task], levels[from[edge]] + 1);
            }
        }
        return levels;
    }
}
