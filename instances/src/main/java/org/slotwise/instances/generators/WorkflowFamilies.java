package org.slotwise.instances.generators;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** The families of task graphs and of independent tasks. */
final class WorkflowFamilies {
    private static final Knob PROCESSORS = new Knob.Amount("processors", "16", 1, Limits.NODES);
    private static final List<Knob> GRAPH = List.of(
            Knob.tasks(100),
            new Knob.Amount("processors", "8", 1, Limits.NODES),
            new Knob.Amount("width", "10", 1, Limits.TASKS),
            new Knob.Amount("ccr", "1.0", 0, 1000),
            new Knob.Amount("heterogeneity", "0.5", 0, 1.99));

    static final List<Family> ALL = List.of(
            new Family(
                    "braun",
                    WorkflowProblem.KIND,
                    "Braun's twelve classes of independent tasks",
                    List.of(
                            Knob.tasks(512),
                            PROCESSORS,
                            Knob.choice("consistency", "inconsistent", "consistent", "semi"),
                            Knob.choice("task-spread", "hi", "lo"),
                            Knob.choice("machine-spread", "hi", "lo")),
                    WorkflowFamilies::braun),
            new Family(
                    "layered",
                    WorkflowProblem.KIND,
                    "Layers, each task with one to three parents in the one before",
                    GRAPH,
                    WorkflowFamilies::layered),
            new Family(
                    "fork-join", WorkflowProblem.KIND, "Forks and joins in a row", GRAPH, WorkflowFamilies::forkJoin));

    private WorkflowFamilies() {}

    /** A task's base time, times a factor for each machine. Sorting makes all machines, or every other one, consistent. */
    private static WorkflowProblem braun(Order order, Dice dice) {
        int processors = order.whole("processors");
        Limits.numbers((long) order.tasks() * processors);
        int stride = order.word("consistency").equals("consistent")
                ? 1
                : order.word("consistency").equals("semi") ? 2 : processors;
        Scaled.Builder times = Scaled.builder();
        for (int task = 0; task < order.tasks(); task++) {
            double base = dice.uniform(1, order.word("task-spread").equals("hi") ? 3000 : 100);
            long[] row = LongStream.generate(() -> Math.round(100
                            * base
                            * dice.uniform(1, order.word("machine-spread").equals("hi") ? 1000 : 10)))
                    .limit(processors)
                    .toArray();
            long[] sorted = IntStream.range(0, processors)
                    .filter(p -> p % stride == 0)
                    .mapToLong(p -> row[p])
                    .sorted()
                    .toArray();
            IntStream.range(0, processors)
                    .forEach(p -> times.add(BigDecimal.valueOf(p % stride == 0 ? sorted[p / stride] : row[p], 2)));
        }
        return WorkflowProblem.etc(times.build(), processors);
    }

    private static WorkflowProblem layered(Order order, Dice dice) {
        int width = order.whole("width");
        return graph(
                order,
                dice,
                task -> task < width
                        ? IntStream.empty()
                        : IntStream.generate(() -> (task / width - 1) * width + dice.below(width))
                                .limit(dice.between(1, 3))
                                .distinct());
    }

    private static WorkflowProblem forkJoin(Order order, Dice dice) {
        int period = order.whole("width") + 1;
        return graph(order, dice, task -> {
            int fork = (task - 1) / period * period;
            boolean joins = (task % period == 0 || task == order.tasks() - 1) && task > fork + 1;
            return task == 0 ? IntStream.empty() : joins ? IntStream.range(fork + 1, task) : IntStream.of(fork);
        });
    }

    /** As in the HEFT paper: times spread by the heterogeneity around each task's mean. The mean delay is ccr times the mean time. */
    private static WorkflowProblem graph(Order order, Dice dice, IntFunction<IntStream> parents) {
        IntArrayList from = new IntArrayList();
        IntArrayList to = new IntArrayList();
        IntStream.range(0, order.tasks())
                .forEach(task -> parents.apply(task).forEach(parent -> {
                    from.add(parent);
                    to.add(task);
                }));
        double spread = order.real("heterogeneity");
        List<Processor> processors = spread == 0
                ? Processor.identical(order.whole("processors"))
                : Processor.unrelated(order.whole("processors"));
        int kinds = spread == 0 ? 1 : processors.size();
        long[] means = dice.many(order.tasks(), 10, 190);
        Scaled times = FormalFamilies.table(
                order.tasks(),
                kinds,
                cell -> Math.max(1, Math.round(means[cell / kinds] * dice.uniform(1 - spread / 2, 1 + spread / 2))));
        long[] shares = dice.many(from.size(), 10, 190);
        double scale = order.real("ccr")
                * Arrays.stream(times.array()).average().orElseThrow()
                / Arrays.stream(shares).average().orElse(1);
        return WorkflowProblem.inOneRack(
                new TaskGraph(TaskGraph.numbered(order.tasks()), from.toIntArray(), to.toIntArray()),
                processors,
                times,
                FormalFamilies.table(shares.length, 1, edge -> Math.round(scale * shares[edge])));
    }
}
