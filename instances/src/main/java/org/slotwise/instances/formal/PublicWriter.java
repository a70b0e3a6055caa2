package org.slotwise.instances.formal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.Vectors;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Problems in the public formats. A problem that a format cannot hold whole is refused. */
public final class PublicWriter {
    private static final Names FORMATS = new Names(
            "format to write",
            List.of(
                    "matrix",
                    "orlib-assign",
                    "pisinger",
                    "orlib-mknap",
                    "bpp",
                    "orlib-binpack",
                    "vbp",
                    "taillard",
                    "etc",
                    "stg",
                    "dot"));

    private final PrintWriter out;
    private final String format;

    private PublicWriter(OutputStream stream, String format) {
        out = new PrintWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        this.format = format;
    }

    /** The remark becomes a comment on the last line, which readers that count their numbers never reach. */
    public static void write(Problem<?> problem, String format, String remark, OutputStream stream) throws IOException {
        PublicWriter writer = new PublicWriter(stream, FORMATS.get(FORMATS.require(format.toLowerCase(Locale.ROOT))));
        switch (writer.format) {
            case "matrix", "orlib-assign" -> writer.matching(writer.as(MatchingProblem.class, problem), remark);
            case "pisinger", "orlib-mknap" -> writer.knapsack(writer.as(KnapsackProblem.class, problem));
            case "bpp", "orlib-binpack", "vbp" -> writer.packing(writer.as(PackingProblem.class, problem));
            case "taillard" -> writer.flowShop(writer.as(FlowShopProblem.class, problem));
            case "etc" -> writer.etc(writer.as(WorkflowProblem.class, problem));
            default -> writer.graph(writer.as(WorkflowProblem.class, problem));
        }
        if (!writer.format.equals("matrix")) {
            writer.line((writer.format.equals("dot") ? "// " : "# ") + remark);
        }
        if (writer.out.checkError()) {
            throw new IOException("the device refused it");
        }
    }

    private <P> P as(Class<P> type, Problem<?> problem) {
        require(type.isInstance(problem), "a " + problem.kind() + " problem");
        return type.cast(problem);
    }

    private void require(boolean holds, String what) {
        if (!holds) {
            throw new InputException(
                    "the format " + format + " cannot hold " + what + "; name another, or leave out --to");
        }
    }

    private void line(Object... cells) {
        line(Arrays.stream(cells));
    }

    private void line(Stream<?> cells) {
        out.print(cells.map(cell -> cell instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(cell))
                .collect(Collectors.joining(format.equals("matrix") ? "," : " ", "", "\n")));
    }

    private void rows(int rows, int columns, BiFunction<Integer, Integer, Object> cell) {
        IntStream.range(0, rows)
                .forEach(row -> line(IntStream.range(0, columns).mapToObj(column -> cell.apply(row, column))));
    }

    private void matching(MatchingProblem problem, String remark) {
        require(IntStream.range(0, problem.columns()).allMatch(column -> problem.capacity(column) == 1), "capacities");
        require(
                format.equals("matrix")
                        || (problem.isSquare() && problem.costs().size() == (long) problem.rows() * problem.rows()),
                "a matrix that is not square and full");
        line(format.equals("matrix") ? remark : problem.rows());
        rows(
                problem.rows(),
                problem.columns(),
                (row, column) -> problem.pair(row, column) < 0
                        ? "x"
                        : problem.costs().decimal(problem.costs().get(problem.pair(row, column))));
    }

    private void knapsack(KnapsackProblem problem) {
        Vectors sizes = problem.sizes();
        if (format.equals("pisinger")) {
            require(problem.dimensions() == 1, "several dimensions");
            line(problem.items(), sizes.decimal(problem.capacity()[0]));
            rows(
                    problem.items(),
                    2,
                    (item, column) ->
                            column == 0 ? problem.value(problem.profit(item)) : sizes.decimal(sizes.get(item, 0)));
            return;
        }
        line(1);
        line(problem.items(), problem.dimensions(), 0);
        rows(
                1 + problem.dimensions(),
                problem.items(),
                (row, item) ->
                        row == 0 ? problem.value(problem.profit(item)) : sizes.decimal(sizes.get(item, row - 1)));
        line(NativeWriter.decimals(sizes, problem.capacity()).stream());
    }

    private void packing(PackingProblem problem) {
        require(
                problem.types() == 1
                        && problem.usable(0) == problem.items()
                        && problem.value(problem.cost(0)).compareTo(BigDecimal.ONE) == 0,
                "types of bin, costs or supplies");
        require(format.equals("vbp") || problem.dimensions() == 1, "several dimensions");
        List<BigDecimal> capacity = NativeWriter.vector(problem.capacities(), 0);
        if (format.equals("orlib-binpack")) {
            line(1);
            line("generated");
            line(capacity.get(0), problem.items(), 0);
        } else {
            line(format.equals("vbp") ? problem.dimensions() : problem.items());
            line(capacity.stream());
        }
        if (format.equals("vbp")) {
            line(problem.items());
        }
        IntStream.range(0, problem.items())
                .forEach(item -> line(Stream.concat(
                        NativeWriter.vector(problem.sizes(), item).stream(),
                        Stream.of(1).limit(format.equals("vbp") ? 1 : 0))));
    }

    private void flowShop(FlowShopProblem problem) {
        line("number of jobs, number of machines :");
        line(problem.jobs(), problem.stages());
        line("processing times :");
        rows(problem.stages(), problem.jobs(), (stage, job) -> problem.value(problem.time(job, stage)));
    }

    private void etc(WorkflowProblem problem) {
        require(problem.graph().edges() == 0, "edges");
        line(problem.tasks(), problem.processorCount(), 0);
        rows(
                problem.tasks() * problem.processorCount(),
                1,
                (cell, only) ->
                        problem.value(problem.time(cell / problem.processorCount(), cell % problem.processorCount())));
    }

    private void graph(WorkflowProblem problem) {
        TaskGraph graph = problem.graph();
        require(
                problem.processors().equals(Processor.identical(problem.processorCount())),
                "unlike processors (set heterogeneity=0)");
        if (format.equals("dot")) {
            IntFunction<String> name =
                    task -> '"' + graph.names().get(task).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            line("digraph workflow {");
            IntStream.range(0, graph.tasks())
                    .forEach(task -> line(name.apply(task), "[Weight=", problem.value(problem.time(task, 0)), "];"));
            IntStream.range(0, graph.edges())
                    .forEach(edge -> line(
                            name.apply(graph.from(edge)),
                            "->",
                            name.apply(graph.to(edge)),
                            "[Weight=",
                            problem.value(problem.delay(edge, false)),
                            "];"));
            line("}");
            return;
        }
        require(!problem.hasDelays(), "delays (set ccr=0)");
        line(graph.tasks());
        line(0, 0, 0);
        for (int task = 0; task <= graph.tasks(); task++) {
            int[] parents = task < graph.tasks()
                    ? graph.parents(task)
                    : IntStream.range(0, task)
                            .filter(other -> graph.out(other).length == 0)
                            .toArray();
            line(Stream.concat(
                    Stream.of(
                            task + 1,
                            task < graph.tasks() ? problem.value(problem.time(task, 0)) : BigDecimal.ZERO,
                            Math.max(1, parents.length)),
                    parents.length == 0 ? Stream.of(0) : Arrays.stream(parents).mapToObj(parent -> parent + 1)));
        }
    }
}
