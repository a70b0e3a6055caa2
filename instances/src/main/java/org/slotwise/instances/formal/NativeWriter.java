package org.slotwise.instances.formal;

import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Json;
import org.slotwise.model.Labels;
import org.slotwise.model.Problem;
import org.slotwise.model.Vectors;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Any problem as the document that its reader takes. */
public final class NativeWriter {
    private NativeWriter() {}

    /** The entries follow {@code format} and {@code problem}; keys that begin with {@code x-} are passed over on reading. */
    public static void write(Problem<?> problem, Entries remarks, OutputStream out) {
        Entries document = new Entries()
                .put("format", FormatVersion.CURRENT)
                .put("problem", problem.kind())
                .putAll(remarks);
        if (problem instanceof ClusterProblem cluster) {
            document.putAll(ScenarioWriter.entries(cluster.instance().scenario()));
        } else if (problem instanceof MatchingProblem matching) {
            add(matching, document);
        } else if (problem instanceof KnapsackProblem knapsack) {
            document.put("capacity", decimals(knapsack.sizes(), knapsack.capacity()))
                    .put(
                            "items",
                            things(
                                    knapsack.sizes().labels(),
                                    knapsack.items(),
                                    (item, keys) -> keys.put("profit", knapsack.value(knapsack.profit(item)))
                                            .put("size", vector(knapsack.sizes(), item))));
        } else if (problem instanceof PackingProblem packing) {
            document.put(
                            "bins",
                            things(
                                    packing.capacities().labels(),
                                    packing.types(),
                                    (type, keys) -> keys.put("capacity", vector(packing.capacities(), type))
                                            .put("cost", packing.value(packing.cost(type)))
                                            .putIf(
                                                    packing.usable(type) < packing.items(),
                                                    "supply",
                                                    packing.usable(type))))
                    .put(
                            "items",
                            things(
                                    packing.sizes().labels(),
                                    packing.items(),
                                    (item, keys) -> keys.put("size", vector(packing.sizes(), item))));
        } else if (problem instanceof ClassesProblem classes) {
            document.put(
                            "servers",
                            classes.servers().stream()
                                    .map(server -> new Entries()
                                            .put("name", server.name())
                                            .put("count", server.count())))
                    .put(
                            "classes",
                            classes.classes().stream()
                                    .map(one -> new Entries()
                                            .put("name", one.name())
                                            .put("arrival", one.arrival())
                                            .put("rates", one.rates())));
        } else if (problem instanceof FlowShopProblem shop) {
            document.put("stages", IntStream.range(0, shop.stages()).mapToObj(stage -> "stage " + stage))
                    .put(
                            "jobs",
                            things(
                                    shop.labels(),
                                    shop.jobs(),
                                    (job, keys) -> keys.put(
                                            "times",
                                            IntStream.range(0, shop.stages())
                                                    .mapToObj(stage -> shop.value(shop.time(job, stage))))));
        } else {
            add((WorkflowProblem) problem, document);
        }
        Json.write(document, out);
    }

    private static void add(MatchingProblem problem, Entries document) {
        document.put(
                        "columns",
                        things(
                                problem.columnLabels(),
                                problem.columns(),
                                (column, keys) -> keys.put("capacity", problem.capacity(column))))
                .put("rows", things(problem.rowLabels(), problem.rows(), (row, keys) -> {
                    IntStream pairs = IntStream.range(problem.firstPair(row), problem.firstPair(row + 1));
                    IntFunction<BigDecimal> cost =
                            pair -> problem.costs().decimal(problem.costs().get(pair));
                    if (problem.firstPair(row + 1) - problem.firstPair(row) == problem.columns()) {
                        return keys.put(
                                "costs",
                                IntStream.range(0, problem.columns())
                                        .mapToObj(column -> cost.apply(problem.pair(row, column))));
                    }
                    Entries allowed = new Entries();
                    pairs.forEach(pair ->
                            allowed.put(problem.columnLabels().of(problem.column(row, pair)), cost.apply(pair)));
                    return keys.put("costs", allowed);
                }));
    }

    private static void add(WorkflowProblem problem, Entries document) {
        TaskGraph graph = problem.graph();
        List<Processor> processors = problem.processors();
        boolean plain = processors.equals(Processor.identical(processors.size()))
                || processors.equals(Processor.unrelated(processors.size()));
        document.put(
                        "processors",
                        plain
                                ? (Object) processors.size()
                                : processors.stream()
                                        .map(one -> new Entries()
                                                .put("name", one.name())
                                                .put("node", "n" + one.node())
                                                .put("rack", "r" + one.rack())))
                .put(
                        "tasks",
                        things(
                                graph.names().labels(),
                                graph.tasks(),
                                (task, keys) -> keys.put(
                                        "time",
                                        problem.kinds() == 1
                                                ? problem.value(problem.time(task, 0))
                                                : IntStream.range(0, processors.size())
                                                        .mapToObj(p -> problem.value(problem.time(task, p))))))
                .put(
                        "edges",
                        IntStream.range(0, graph.edges())
                                .mapToObj(edge -> new Entries()
                                        .put("from", graph.names().get(graph.from(edge)))
                                        .put("to", graph.names().get(graph.to(edge)))
                                        .put("delay", problem.value(problem.delay(edge, false)))
                                        .putIf(
                                                problem.delay(edge, true) != problem.delay(edge, false),
                                                "remote",
                                                problem.value(problem.delay(edge, true)))));
    }

    private static Stream<Entries> things(Labels labels, int count, BiFunction<Integer, Entries, Entries> keys) {
        return IntStream.range(0, count)
                .mapToObj(i -> keys.apply(i, new Entries().putIf(!labels.names().isEmpty(), "name", labels.of(i))));
    }

    static List<BigDecimal> vector(Vectors vectors, int index) {
        return decimals(vectors, vectors.copyOf(index));
    }

    static List<BigDecimal> decimals(Vectors unit, long[] amounts) {
        return Arrays.stream(amounts).mapToObj(unit::decimal).toList();
    }
}
