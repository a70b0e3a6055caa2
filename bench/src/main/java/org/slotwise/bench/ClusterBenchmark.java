package org.slotwise.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.solvers.Solvers;

/**
 * Runs solvers side by side on scenarios, and prints a Markdown table. Each run is given as {@code solver:seconds}, and
 * is repeated over the seeds; a cell holds the median value, and the worst where that differs.
 */
public final class ClusterBenchmark {
    private static final String USAGE = "usage: ClusterBenchmark OBJECTIVE SEEDS SOLVER:SECONDS,... FILE...";

    private ClusterBenchmark() {}

    private record Entry(String solver, Duration time) {
        static Entry parse(String text) {
            String[] parts = text.split(":", 2);
            return new Entry(parts[0], Duration.ofMillis(parts.length == 1 ? 0 : Units.time(parts[1])));
        }

        Result<Plan> run(ClusterProblem problem, int seed) {
            Solver<ClusterProblem, Plan> baseline = new FirstComeFirstServed();
            return (solver.equals(baseline.name()) ? baseline : Solvers.named(solver, problem))
                    .solve(problem, Settings.ofTime(time).withSeed(seed));
        }

        @Override
        public String toString() {
            return time.isZero() ? solver : solver + ", " + Amounts.time(time.toMillis());
        }
    }

    public static void main(String[] args) {
        if (args.length < 4) {
            throw new InputException(USAGE);
        }
        List<Entry> entries =
                Pattern.compile(",").splitAsStream(args[2]).map(Entry::parse).toList();
        printRow(Stream.of(Stream.of("Scenario"), entries.stream().map(Entry::toString), Stream.of("Bound"))
                .flatMap(cells -> cells)
                .toList());
        printRow(Collections.nCopies(entries.size() + 2, "---"));
        for (String file : Arrays.copyOfRange(args, 3, args.length)) {
            ClusterProblem problem = new ClusterProblem(ScenarioReader.read(Path.of(file)), Objective.named(args[0]));
            printRow(measure(String.valueOf(Path.of(file).getFileName()), problem, entries, Units.count(args[1])));
        }
    }

    private static List<String> measure(String name, ClusterProblem problem, List<Entry> entries, int seeds) {
        List<String> cells = new ArrayList<>(List.of(name));
        BigDecimal bound = BigDecimal.ZERO;
        for (Entry entry : entries) {
            List<Result<Plan>> results = IntStream.rangeClosed(1, entry.time().isZero() ? 1 : seeds)
                    .mapToObj(seed -> entry.run(problem, seed))
                    .sorted(Comparator.comparingDouble(ClusterBenchmark::rank))
                    .toList();
            String median = show(results.get(results.size() / 2));
            String worst = show(results.get(results.size() - 1));
            cells.add(median.equals(worst) ? median : median + " (" + worst + ")");
            bound = results.stream().flatMap(result -> result.bound().stream()).reduce(bound, BigDecimal::max);
        }
        cells.add(show(bound));
        return cells;
    }

    private static double rank(Result<Plan> result) {
        return result.answer() instanceof Answer.Solved<Plan> solved
                ? solved.value().doubleValue()
                : Double.POSITIVE_INFINITY;
    }

    private static String show(Result<Plan> result) {
        return result.answer() instanceof Answer.Solved<Plan> solved
                ? show(solved.value())
                : result.status().key();
    }

    private static String show(BigDecimal value) {
        return Amounts.plain(value.round(new MathContext(6))).toPlainString();
    }

    private static void printRow(List<String> cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
