package org.slotwise.bench;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Table;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;
import org.slotwise.solvers.Solvers;

/**
 * Runs solvers on a folder of public instances, against the values in its {@code best-known.csv}, and prints a line
 * for each run and a total for each solver. It can take every k-th instance only, and a seed from {@code -Dseed}.
 */
public final class FormalBenchmark {
    private static final String USAGE = "usage: FormalBenchmark FOLDER SOLVER,... SECONDS [EVERY [NAME_PATTERN]]";

    private FormalBenchmark() {}

    private record Run(Result<?> result, @Nullable BigDecimal best, boolean maximises) {
        double value() {
            return result.value().map(BigDecimal::doubleValue).orElse(Double.NaN);
        }

        /** Positive if it is worse than the best known value. */
        DoubleStream gap() {
            return best == null
                    ? DoubleStream.empty()
                    : DoubleStream.of((maximises ? -100 : 100) * (value() / best.doubleValue() - 1));
        }
    }

    public static void main(String[] args) {
        if (args.length < 3) {
            throw new InputException(USAGE);
        }
        Path folder = Path.of(args[0]);
        List<Table.Row> rows = new ArrayList<>();
        Inputs.read(folder.resolve("best-known.csv"), in -> {
            Table.read(Inputs.text(in), rows::add);
            return rows;
        });
        Pattern wanted = Pattern.compile(args.length > 4 ? args[4] : "");
        List<String> header = rows.get(0).cells();
        List<Table.Row> matching = rows.stream()
                .skip(1)
                .filter(row -> wanted.matcher(row.cells().get(0)).find())
                .toList();
        int every = args.length > 3 ? Units.count(args[3]) : 1;
        Settings settings =
                Settings.ofTime(Duration.ofMillis(Units.time(args[2]))).withSeed(Long.getLong("seed", 1));
        Pattern.compile(",")
                .splitAsStream(args[1])
                .forEach(solver -> summarise(
                        solver,
                        IntStream.range(0, matching.size())
                                .filter(i -> i % every == 0)
                                .mapToObj(
                                        i -> run(folder, header, matching.get(i).cells(), solver, settings))
                                .toList()));
    }

    private static Run run(Path folder, List<String> header, List<String> row, String solver, Settings settings) {
        Function<String, Optional<String>> cell = key -> Optional.of(header.indexOf(key))
                .filter(i -> i >= 0 && i < row.size())
                .map(row::get)
                .filter(text -> !text.isEmpty());
        String[] name = row.get(0).split("#", 2);
        ReadOptions options = name.length == 1 ? ReadOptions.DEFAULT : ReadOptions.DEFAULT.withInstance(name[1]);
        Problem<?> problem = Problems.read(
                        folder.resolve(name[0]),
                        cell.apply("processors")
                                .map(Units::count)
                                .map(options::withProcessors)
                                .orElse(options))
                .problem();
        Result<?> result = Solvers.solve(problem, solver, settings);
        BigDecimal best = cell.apply("best").map(Units::decimal).orElse(null);
        System.out.printf(
                Locale.ROOT,
                "%s %s: %s %s, bound %s, best known %s, %.3f s%n",
                solver,
                row.get(0),
                result.status().key(),
                result.value().orElse(null),
                result.bound().orElse(null),
                best,
                result.time().toMillis() / 1000.0);
        return new Run(result, best, problem.maximises());
    }

    private static void summarise(String solver, List<Run> runs) {
        System.out.printf(
                Locale.ROOT,
                "TOTAL %s: %d runs, %d proved, sum %.1f against %.1f, mean gap %.4f%%, mean %.3f s, longest %.3f s%n",
                solver,
                runs.size(),
                runs.stream()
                        .filter(run -> run.result().status() == Status.OPTIMAL)
                        .count(),
                runs.stream()
                        .filter(run -> run.best() != null)
                        .mapToDouble(Run::value)
                        .sum(),
                runs.stream()
                        .flatMap(run -> Stream.ofNullable(run.best()))
                        .mapToDouble(BigDecimal::doubleValue)
                        .sum(),
                runs.stream().flatMapToDouble(Run::gap).average().orElse(Double.NaN),
                runs.stream()
                                .mapToLong(run -> run.result().time().toMillis())
                                .average()
                                .orElse(0)
                        / 1000,
                runs.stream()
                                .mapToLong(run -> run.result().time().toMillis())
                                .max()
                                .orElse(0)
                        / 1000.0);
    }
}
