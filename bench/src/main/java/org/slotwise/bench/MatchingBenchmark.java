package org.slotwise.bench;

import com.google.ortools.graph.LinearSumAssignment;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Labels;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;
import org.slotwise.solvers.ortools.OrTools;

/**
 * Times {@code jv} beside OR-Tools' {@code LinearSumAssignment}, and prints a Markdown table. Ours is timed with its
 * check of the certificate; theirs without adding the arcs. Each figure is the median of three runs after a warm-up.
 */
public final class MatchingBenchmark {
    private static final int RUNS = 3;
    private static final int SPARSE_ROWS = 100_000;
    private static final int SPARSE_CHOICES = 20;

    private MatchingBenchmark() {}

    public static void main(String[] args) {
        OrTools.load();
        Random random = new Random(1);
        for (int i = 0; i < 5; i++) {
            time(dense(700, (row, column) -> random.nextInt(1_000_000)));
            time(dense(200, (row, column) -> row * column));
        }
        System.out.println("| Costs | Rows | jv | OR-Tools | Ratio |\n| --- | --- | --- | --- | --- |");
        for (int side : new int[] {2000, 4000}) {
            compare("random below 10^6", dense(side, (row, column) -> random.nextInt(1_000_000)));
            compare("random below 100", dense(side, (row, column) -> random.nextInt(100)));
        }
        compare("i × j", dense(1000, (row, column) -> row * column));
        compare("i × j", dense(2000, (row, column) -> row * column));
        double[] points = random.doubles(8000).toArray();
        compare("distances in a plane", dense(2000, (row, column) -> (int)
                (1e6 * Math.hypot(points[row] - points[2000 + column], points[4000 + row] - points[6000 + column]))));
        compare("random, 20 choices a row", sparse(random));
    }

    private static MatchingProblem dense(int side, IntBinaryOperator cost) {
        return MatchingProblem.dense(
                Scaled.of(IntStream.range(0, side * side)
                        .mapToLong(cell -> cost.applyAsInt(cell / side, cell % side))
                        .toArray()),
                side);
    }

    /** Each row may take its own column, so a full matching exists. */
    private static MatchingProblem sparse(Random random) {
        int[] columns = IntStream.range(0, SPARSE_ROWS)
                .flatMap(row -> IntStream.concat(IntStream.of(row), random.ints(2 * SPARSE_CHOICES, 0, SPARSE_ROWS))
                        .distinct()
                        .limit(SPARSE_CHOICES))
                .toArray();
        return MatchingProblem.sparse(
                IntStream.rangeClosed(0, SPARSE_ROWS)
                        .map(row -> row * SPARSE_CHOICES)
                        .toArray(),
                columns,
                Scaled.of(random.longs(columns.length, 0, 1_000_000).toArray()),
                MatchingProblem.single(SPARSE_ROWS),
                Labels.numbered("row"),
                Labels.numbered("column"));
    }

    private record Timing(double ours, double theirs) {}

    private static void compare(String name, MatchingProblem problem) {
        List<Timing> timings = Stream.generate(() -> time(problem)).limit(RUNS).toList();
        double ours = timings.stream().mapToDouble(Timing::ours).sorted().toArray()[RUNS / 2];
        double theirs = timings.stream().mapToDouble(Timing::theirs).sorted().toArray()[RUNS / 2];
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.3f s | %.3f s | %.1f |%n",
                name,
                problem.rows(),
                ours,
                theirs,
                theirs / ours);
    }

    private static Timing time(MatchingProblem problem) {
        Result<Matching> ours = Solvers.solve(problem, "jv", Settings.ofTime(Duration.ofHours(1)));
        LinearSumAssignment theirs = new LinearSumAssignment();
        IntStream.range(0, problem.rows())
                .forEach(row -> IntStream.range(problem.firstPair(row), problem.firstPair(row + 1))
                        .forEach(pair -> theirs.addArcWithCost(
                                row, problem.column(row, pair), problem.costs().get(pair))));
        long began = System.nanoTime();
        theirs.solve();
        double seconds = (System.nanoTime() - began) / 1e9;
        if (ours.value().orElseThrow().longValueExact() != theirs.getOptimalCost()) {
            throw new IllegalStateException("the optima differ: " + ours.value() + " and " + theirs.getOptimalCost());
        }
        theirs.delete();
        return new Timing(ours.time().toNanos() / 1e9, seconds);
    }
}
