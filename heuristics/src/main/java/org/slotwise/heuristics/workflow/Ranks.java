package org.slotwise.heuristics.workflow;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** The priorities of HEFT, CPOP and PEFT, from mean times and mean delays, in the problem's units. */
public final class Ranks {
    private final WorkflowProblem problem;
    private final TaskGraph graph;
    private final int processors;

    /** The shares of all pairs of processors that are on two nodes of a rack, and in two racks. */
    private final double inRack;

    private final double remote;

    public Ranks(WorkflowProblem problem) {
        this.problem = problem;
        graph = problem.graph();
        processors = problem.processorCount();
        double pairs = Math.max(1, processors * (processors - 1.0));
        remote = (pairsAlike(p -> 0) - pairsAlike(Processor::rack)) / pairs;
        inRack = (pairsAlike(Processor::rack) - pairsAlike(Processor::node)) / pairs;
    }

    private double pairsAlike(Function<Processor, Integer> key) {
        return problem.processors().stream()
                .collect(Collectors.groupingBy(key, Collectors.counting()))
                .values()
                .stream()
                .mapToLong(count -> count * (count - 1))
                .sum();
    }

    private double meanDelay(int edge) {
        return inRack * problem.delay(edge, false) + remote * problem.delay(edge, true);
    }

    private double totalTime(int task) {
        double total = 0;
        for (int kind = 0; kind < problem.kinds(); kind++) {
            total += (double) problem.timeOnKind(task, kind) * problem.countOfKind(kind);
        }
        return total;
    }

    /** The longest path from the task's start to the end. */
    public double[] upward() {
        return paths(graph.mirrored(), true);
    }

    /** The longest path from the beginning to the task's start. */
    public double[] downward() {
        return paths(graph, false);
    }

    /** Sums over processors stay whole numbers until the end, so that ranks which are equal come out equal. */
    private double[] paths(TaskGraph along, boolean withOwnTime) {
        double[] before = new double[along.tasks()];
        double[] through = new double[before.length];
        for (int task : along.order()) {
            for (int edge : along.in(task)) {
                before[task] = Math.max(before[task], through[along.from(edge)] + processors * meanDelay(edge));
            }
            through[task] = before[task] + totalTime(task);
        }
        return Arrays.stream(withOwnTime ? through : before)
                .map(sum -> sum / processors)
                .toArray();
    }

    /** PEFT's table: by task and processor, the longest path after the task if all that follow get their best processors. */
    public double[][] optimisticCosts() {
        double[][] costs = new double[graph.tasks()][processors];
        for (int child : graph.mirrored().order()) {
            double[] through = new double[processors];
            Arrays.setAll(through, p -> costs[child][p] + problem.time(child, p));
            double anywhere = Arrays.stream(through).min().orElseThrow();
            for (int edge : graph.in(child)) {
                double[] ofParent = costs[graph.from(edge)];
                double moved = anywhere + meanDelay(edge);
                Arrays.setAll(ofParent, p -> Math.max(ofParent[p], Math.min(through[p], moved)));
            }
        }
        return costs;
    }
}
