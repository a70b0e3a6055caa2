package org.slotwise.bench.speed;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.text.Outputs;
import org.slotwise.instances.text.TextTable;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

/**
 * Times every operation through the Java API on every shape and size, and then through the command line on the shape that
 * was its slowest. It prints a Markdown table, and each run to standard error as it ends.
 */
public final class SpeedBenchmark {
    private static final String USAGE =
            "usage: SpeedBenchmark LAUNCHER SCRATCH_FOLDER SEED [PATTERN of 'operation on shape']";
    private static final int STARTS = 9;

    private final Path launcher;
    private final Path folder;
    private final long seed;
    private final Pattern wanted;

    private SpeedBenchmark(String[] args) {
        launcher = Path.of(args[0]);
        seed = Units.count(args[2]);
        folder = Path.of(args[1], "seed-" + seed);
        wanted = Pattern.compile(args.length > 3 ? args[3] : "");
        Outputs.requireFolder(folder);
    }

    public static void main(String[] args) {
        if (args.length < 3) {
            throw new InputException(USAGE);
        }
        SpeedBenchmark benchmark = new SpeedBenchmark(args);
        benchmark.printStarts();
        benchmark.printMillions();
        benchmark.printThreads();
        benchmark.printOperations();
    }

    private Sample prepared(Shape shape, int tasks) {
        Sample sample = shape.sample(folder, tasks, seed);
        sample.prepare();
        return sample;
    }

    private static void print(List<List<String>> table) {
        if (table.size() > 1) {
            TextTable.MARKDOWN.grid(table).forEach(System.out::println);
            System.out.println();
        }
    }

    /** The median of several runs of the quickest commands. */
    private void printStarts() {
        List<List<String>> table = new ArrayList<>(List.of(List.of("Command", "Seconds", "MiB")));
        for (String command : List.of(
                "--help",
                "list solvers",
                "solve examples/knapsack.yaml",
                "solve examples/nightly-batch.yaml --solver list")) {
            if (wanted.matcher("start " + command).find()) {
                Timing median = Stream.generate(() -> Timing.ofCommand(launcher, List.of(command.split(" "))))
                        .limit(STARTS)
                        .sorted(Comparator.comparingDouble(Timing::seconds))
                        .toList()
                        .get(STARTS / 2);
                table.add(List.of(command, median.show(), Long.toString(median.mebibytes())));
            }
        }
        print(table);
    }

    private void printMillions() {
        List<List<String>> table = new ArrayList<>(List.of(List.of(
                "A million tasks, seconds", "Read scenario", "Write scenario", "Read plan", "Check", "Write plan")));
        for (Shape shape : Shape.ALL) {
            if (shape.objective() != null
                    && wanted.matcher("million on " + shape.name()).find()) {
                table.add(Stream.concat(
                                Stream.of(shape.name()),
                                FileTimes.of(prepared(shape, 1_000_000)).stream()
                                        .map(Timing::show))
                        .toList());
            }
        }
        print(table);
    }

    /** The steps that {@code auto} takes in a warm process, where its first plan leaves anything to search for. */
    private void printThreads() {
        List<List<String>> table =
                new ArrayList<>(List.of(List.of("Steps of auto a second", "One thread", "Two threads", "Ratio")));
        for (Shape shape : Shape.ALL) {
            if (shape.objective() != null
                    && wanted.matcher("threads on " + shape.name()).find()) {
                Problem<?> problem = prepared(shape, shape.large()).read().problem();
                if (stepsPerSecond(problem, 2, 2) == 0) {
                    continue;
                }
                double one = stepsPerSecond(problem, 1, 10);
                double two = stepsPerSecond(problem, 2, 10);
                table.add(List.of(
                        shape.name(),
                        String.format(Locale.ROOT, "%,.0f", one),
                        String.format(Locale.ROOT, "%,.0f", two),
                        String.format(Locale.ROOT, "%.2f", two / one)));
            }
        }
        print(table);
    }

    private static <S> double stepsPerSecond(Problem<S> problem, int threads, int seconds) {
        Settings settings = Settings.ofTime(Duration.ofSeconds(seconds)).withThreads(threads);
        Meter meter = Meter.start(settings);
        Solvers.<Problem<S>, S>named(Solvers.DEFAULT, problem).search(problem, settings, meter);
        return meter.spentByAll() * 1e9 / meter.elapsed().toNanos();
    }

    private void printOperations() {
        Map<Operation, Map<Shape, List<Timing>>> timings = new LinkedHashMap<>();
        List<Operation> operations = Operation.all();
        for (Shape shape : Shape.ALL) {
            List<Operation> own = operations.stream()
                    .filter(one -> one.kind().equals(shape.kind())
                            && wanted.matcher(one.name() + " on " + shape.name())
                                    .find())
                    .toList();
            try (Workforce workforce = new Processes(1)) {
                for (int tasks : shape.sizes()) {
                    for (Operation operation : own) {
                        Timing timing = Timing.ofApi(operation, prepared(shape, tasks), workforce);
                        System.err.println(
                                operation.name() + " on " + shape.name() + ", " + tasks + ": " + timing.show());
                        timings.computeIfAbsent(operation, key -> new LinkedHashMap<>())
                                .computeIfAbsent(shape, key -> new ArrayList<>())
                                .add(timing);
                    }
                }
            }
        }
        List<List<String>> table = new ArrayList<>(List.of(List.of(
                "Operation",
                "Slowest shape",
                "API: small",
                "large",
                "10 ×",
                "Growth",
                "Command: small",
                "large",
                "10 ×",
                "MiB at 10 ×")));
        timings.forEach((operation, byShape) -> table.add(row(operation, byShape)));
        print(table);
    }

    private List<String> row(Operation operation, Map<Shape, List<Timing>> byShape) {
        Map.Entry<Shape, List<Timing>> slowest = Collections.max(
                byShape.entrySet(),
                Comparator.comparingDouble(entry -> entry.getValue().get(2).seconds()));
        Shape shape = slowest.getKey();
        List<Timing> api = slowest.getValue();
        List<Timing> commands = shape.sizes().stream()
                .map(tasks -> Timing.ofCommand(launcher, operation.command().apply(prepared(shape, tasks))))
                .toList();
        return Stream.of(
                        Stream.of(operation.name(), shape.name()),
                        api.stream().map(Timing::show),
                        Stream.of(String.format(
                                Locale.ROOT,
                                "%.1f",
                                api.get(2).seconds() / api.get(1).seconds())),
                        commands.stream().map(Timing::show),
                        Stream.of(Long.toString(commands.get(2).mebibytes())))
                .flatMap(cells -> cells)
                .toList();
    }
}
