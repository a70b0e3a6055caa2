package org.slotwise.heuristics.workflow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** The rules that fix the order of tasks before they place any. */
final class ListRules {
    private ListRules() {}

    /** Topcuoglu, Hariri and Wu (2002): by upward rank, each to its earliest end, with insertion. */
    static void heft(Chart chart) {
        for (int task : highestFirst(chart, new Ranks(chart.problem).upward())) {
            chart.placeEarliest(task, 0, p -> 0);
        }
    }

    /** The same paper: by the longest path through a task, with one critical path on the processor that is best for it. */
    static void cpop(Chart chart) {
        WorkflowProblem problem = chart.problem;
        Ranks ranks = new Ranks(problem);
        double[] upward = ranks.upward();
        double[] through = ranks.downward();
        Arrays.setAll(through, task -> through[task] + upward[task]);
        TaskGraph graph = problem.graph();
        BitSet critical = new BitSet();
        IntStream next = IntStream.range(0, graph.tasks()).filter(task -> graph.in(task).length == 0);
        for (OptionalInt task = highest(next, through);
                task.isPresent();
                task = highest(Arrays.stream(graph.out(task.getAsInt())).map(graph::to), through)) {
            critical.set(task.getAsInt());
        }
        int home = Buckets.least(1, problem.processorCount(), p -> (double)
                critical.stream().mapToLong(task -> problem.time(task, p)).sum())[0];
        for (int task : highestFirst(chart, through)) {
            if (critical.get(task)) {
                chart.put(task, home, chart.inserted(task, home, chart.ready(task)[home]));
            } else {
                chart.placeEarliest(task, 0, p -> 0);
            }
        }
    }

    private static OptionalInt highest(IntStream tasks, double[] priority) {
        return tasks.reduce((best, task) -> priority[task] > priority[best] * (1 + 1e-12) ? task : best);
    }

    /** Arabnejad and Barbosa (2014): by mean optimistic cost, each to its earliest end plus that cost. */
    static void peft(Chart chart) {
        double[][] costs = new Ranks(chart.problem).optimisticCosts();
        for (int task : highestFirst(
                chart,
                Arrays.stream(costs)
                        .mapToDouble(row -> Arrays.stream(row).sum())
                        .toArray())) {
            chart.placeEarliest(task, 0, p -> costs[task][p]);
        }
    }

    /** Minimum completion time: in the order given, each behind the processor where it ends first. */
    static void mct(Chart chart) {
        asGiven(chart, true);
    }

    /** Opportunistic load balancing: in the order given, each behind the processor that is free first. */
    static void olb(Chart chart) {
        asGiven(chart, false);
    }

    private static void asGiven(Chart chart, boolean byEnd) {
        for (int task : highestFirst(chart, new double[chart.problem.tasks()])) {
            long[] ready = chart.ready(task);
            IntToLongFunction key =
                    p -> byEnd ? chart.appended(task, p, ready[p]) + chart.problem.time(task, p) : chart.free[p];
            int best = IntStream.range(0, ready.length)
                    .reduce((a, b) -> key.applyAsLong(b) < key.applyAsLong(a) ? b : a)
                    .orElseThrow();
            chart.put(task, best, chart.appended(task, best, ready[best]));
        }
    }

    private static int[] highestFirst(Chart chart, double[] priority) {
        return chart.problem
                .graph()
                .orderBy(Arrays.stream(priority).map(value -> -value).toArray());
    }
}
