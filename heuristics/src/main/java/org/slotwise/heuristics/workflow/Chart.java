package org.slotwise.heuristics.workflow;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** A Gantt chart under construction. A task is placed after its parents. */
final class Chart {
    private static final int TRIALS_PER_STEP = 60;

    final WorkflowProblem problem;

    /** By processor, the end of its last task. */
    final long[] free;

    private final TaskGraph graph;
    private final boolean delayed;
    private final Gaps gaps;
    private final int[] processor;
    private final long[] start;
    private final long[] end;
    private final long[] ready;
    private long makespan;

    Chart(WorkflowProblem problem) {
        this.problem = problem;
        graph = problem.graph();
        delayed = problem.hasDelays();
        free = new long[problem.processorCount()];
        ready = new long[free.length];
        gaps = new Gaps(problem.tasks(), free.length);
        processor = new int[problem.tasks()];
        start = new long[processor.length];
        end = new long[processor.length];
    }

    /** What filling the chart takes. */
    int steps() {
        return (int) Math.min(
                Integer.MAX_VALUE,
                1
                        + ((2L * graph.tasks() + (delayed ? graph.edges() / 4 : 0)) * (free.length + 4) + graph.edges())
                                / (2 * TRIALS_PER_STEP));
    }

    void clear() {
        Arrays.fill(free, 0);
        gaps.clear();
        makespan = 0;
    }

    /** When the task's data is on each processor. The array is used again by the next call. */
    long[] ready(int task) {
        long latest = 0;
        for (int edge : graph.in(task)) {
            latest = Math.max(latest, end[graph.from(edge)]);
        }
        Arrays.fill(ready, latest);
        for (int edge : delayed ? graph.in(task) : IntArrays.EMPTY_ARRAY) {
            int parent = graph.from(edge);
            if (end[parent] + Math.max(problem.delay(edge, false), problem.delay(edge, true)) > latest) {
                for (int p = 0; p < ready.length; p++) {
                    ready[p] = Math.max(ready[p], end[parent] + problem.delay(edge, processor[parent], p));
                }
            }
        }
        return ready;
    }

    /** The task's start behind the processor's last task. One of no duration holds nothing, so it need not wait. */
    long appended(int task, int p, long readyAt) {
        return problem.time(task, p) == 0 ? readyAt : Math.max(readyAt, free[p]);
    }

    /** Its earliest start there, in an idle gap if one holds it. */
    long inserted(int task, int p, long readyAt) {
        long behind = appended(task, p, readyAt);
        return behind == readyAt ? behind : Math.min(behind, gaps.earliest(p, readyAt, problem.time(task, p), behind));
    }

    /** Places the task, with insertion, where its end plus the handicap is least; on a tie, first from {@code first} on. */
    void placeEarliest(int task, int first, IntToDoubleFunction handicap) {
        long[] readyAt = ready(task);
        int best = first;
        double least = Double.POSITIVE_INFINITY;
        long bestStart = 0;
        for (int i = 0, p = first; i < free.length; i++, p = p + 1 == free.length ? 0 : p + 1) {
            long time = problem.time(task, p);
            double extra = time + handicap.applyAsDouble(p);
            if (readyAt[p] + extra < least) {
                long at = appended(task, p, readyAt[p]);
                at = at == readyAt[p]
                        ? at
                        : Math.min(at, gaps.earliest(p, readyAt[p], time, (long) Math.ceil(least - extra)));
                if (at + extra < least) {
                    least = at + extra;
                    best = p;
                    bestStart = at;
                }
            }
        }
        put(task, best, bestStart);
    }

    void put(int task, int p, long at) {
        processor[task] = p;
        start[task] = at;
        end[task] = at + problem.time(task, p);
        makespan = Math.max(makespan, end[task]);
        if (end[task] > at && at < free[p]) {
            gaps.fill(p, at, end[task]);
        } else if (end[task] > at) {
            gaps.add(p, free[p], at);
            free[p] = end[task];
        }
    }

    long makespan() {
        return makespan;
    }

    /** Every task must be placed. */
    Layout layout() {
        return new Layout(processor.clone(), start.clone());
    }
}
