package org.slotwise.instances.graphs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Tokens;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Task graphs with plain weights: the Standard Task Graph Set, and DOT. */
public final class WeightedGraphs {
    private WeightedGraphs() {}

    /** The number of tasks besides two dummies; then for each its number, its time, and its parents with their count. */
    public static WorkflowProblem stg(Tokens in, Platform platform) {
        Names names = TaskGraph.numbered(Limits.tasks(in.count("the number of tasks") + 2L));
        Scaled.Builder work = Scaled.builder();
        Scaled.Builder delays = Scaled.builder();
        IntArrayList from = new IntArrayList();
        IntArrayList to = new IntArrayList();
        for (int task = 0; task < names.size(); task++) {
            int number = in.count("a task's number");
            if (number != task) {
                throw new InputException("task " + number + " stands where task " + task
                        + " should; list them in order, and check the count of parents above");
            }
            work.add(Limits.nonNegative(in.decimal("a time"), "the time of task " + task));
            int parents = in.count("a count of parents");
            // In the set's form with communication, each parent has a line of its own with the delay.
            boolean delayed = in.isLineOver();
            for (int i = 0; i < parents; i++) {
                from.add(names.require(Integer.toString(in.count("a parent"))));
                to.add(task);
                delays.add(delayed && !in.isLineOver() ? in.decimal("a delay") : BigDecimal.ZERO);
            }
        }
        return platform.withDelays(
                new TaskGraph(names, from.toIntArray(), to.toIntArray()), work.build(), delays.build());
    }

    /** A node's {@code Weight} is its time, and an edge's its delay, 0 by default. */
    public static WorkflowProblem dot(Reader text, Platform platform) {
        Map<String, Optional<BigDecimal>> nodes = new LinkedHashMap<>();
        List<Pair<String, String>> edges = new ArrayList<>();
        Map<Pair<String, String>, BigDecimal> delays = new HashMap<>();
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
        importer.addVertexConsumer(node -> nodes.putIfAbsent(node, Optional.empty()));
        importer.addEdgeConsumer(edges::add);
        List<Runnable> weights = new ArrayList<>();
        importer.addVertexAttributeConsumer((key, value) -> {
            if (key.getSecond().equalsIgnoreCase("weight")) {
                weights.add(() -> nodes.put(
                        key.getFirst(),
                        Optional.of(InputException.within(
                                "task " + Names.quote(key.getFirst()), () -> Units.decimal(value.getValue())))));
            }
        });
        importer.addEdgeAttributeConsumer((key, value) -> {
            if (key.getSecond().equalsIgnoreCase("weight")) {
                weights.add(() -> delays.merge(
                        key.getFirst(),
                        InputException.within(
                                "the edge from " + Names.quote(key.getFirst().getFirst()),
                                () -> Units.decimal(value.getValue())),
                        BigDecimal::max));
            }
        });
        try {
            importer.importInput(text);
        } catch (ImportException e) {
            throw new InputException(
                    "this is not valid DOT: "
                            + String.valueOf(e.getMessage()).replaceFirst("^Failed to import DOT graph: ", ""),
                    e);
        }
        weights.forEach(Runnable::run);
        Names names = new Names("task", nodes.keySet());
        Scaled.Builder work = Scaled.builder();
        nodes.forEach((node, weight) -> work.add(InputException.within(
                "task " + Names.quote(node), () -> Fields.required(weight.orElse(null), "Weight"))));
        Scaled.Builder ofEdges = Scaled.builder();
        edges.forEach(edge -> ofEdges.add(delays.getOrDefault(edge, BigDecimal.ZERO)));
        TaskGraph graph = new TaskGraph(
                names,
                edges.stream().mapToInt(edge -> names.require(edge.getFirst())).toArray(),
                edges.stream().mapToInt(edge -> names.require(edge.getSecond())).toArray());
        return platform.withDelays(graph, work.build(), ofEdges.build());
    }
}
