package org.slotwise.instances.graphs;

import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Task graphs in DOT. A node's {@code Weight} is its time, and an edge's its delay, 0 by default. */
public final class DotReader {
    /** The parser holds all of the text, and a tree many times its size. */
    private static final long LARGEST_BYTES = 128L << 20;

    /** Strings, comments and HTML are matched whole, so that the braces in them do not count. */
    private static final Pattern BRACE_OR_TEXT =
            Pattern.compile("(?s)[{}]|\"(?:[^\"\\\\]++|\\\\.)*+\"?|(?://|#)[^\r\n]*+|/\\*.*?(?:\\*/|\\z)|<[^<>]*+>");

    private DotReader() {}

    public static WorkflowProblem read(Path file, Platform platform) {
        return Inputs.readWhole(file, LARGEST_BYTES, "write a large workflow as JSON", text -> parse(text, platform));
    }

    /** The parser recurses into subgraphs, and looks ahead to the end of each. */
    private static void requireShallow(String text) {
        int depth = 0;
        for (Matcher found = BRACE_OR_TEXT.matcher(text); found.find(); ) {
            char first = text.charAt(found.start());
            if (first == '{') {
                Limits.nesting(++depth);
            } else if (first == '}') {
                depth--;
            }
        }
    }

    private static WorkflowProblem parse(String text, Platform platform) {
        requireShallow(text);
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
            importer.importInput(new StringReader(text.replaceAll("\r\n?", "\n").replace('\u00a0', ' ')));
        } catch (RuntimeException | StackOverflowError e) {
            throw explain(e);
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

    /** Besides errors of syntax, the library fails in its own ways on some graphs that its grammar lets through. */
    private static InputException explain(Throwable e) {
        String cause = String.valueOf(e.getMessage()).replaceFirst("^Failed to import DOT graph: ", "");
        return new InputException(
                cause.startsWith("line ")
                        ? "this is not valid DOT: " + cause
                                + (cause.contains("token recognition")
                                        ? "; put a name with such signs in double quotes"
                                        : "")
                        : "it has a form of DOT that cannot be read; write each node and each edge as a statement of its own",
                e);
    }
}
