package org.slotwise.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.compare.BestKnown;
import org.slotwise.bench.compare.Budget;
import org.slotwise.bench.compare.Experiment;
import org.slotwise.bench.compare.ExperimentFile;
import org.slotwise.bench.compare.Subject;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.text.Units;
import org.slotwise.model.solve.Settings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** An experiment from flags and from a file. A flag overrides the file. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExperimentOptions {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(2);

    @Option(
            names = "--experiment",
            paramLabel = "FILE.yaml",
            description = "Instances, generated families, solvers and budget, in one file.")
    private @Nullable Path path;

    @Option(
            names = "--solvers",
            paramLabel = "NAME",
            split = ",",
            description = "Names, METHOD:INNER pairs, or all (default: a telling handful).")
    private List<String> solvers = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "Run seeds 1 to N (default: 1).")
    private @Nullable String seeds;

    @Option(names = "--time", paramLabel = "TIME", description = "For each run (default: 2s).")
    private @Nullable String time;

    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "Counted steps for each run instead, so that rows repeat exactly.")
    private @Nullable String effort;

    @Option(names = "--threads", paramLabel = "N", description = "For each run (default: 1).")
    private @Nullable String threads;

    @Option(
            names = "--best",
            paramLabel = "FILE.csv",
            description = "Best known values, in the columns instance and best.")
    private List<Path> best = new ArrayList<>();

    @Option(
            names = "--plan",
            paramLabel = "NAME=PATH",
            description = "Enter another tool's plan: a file, or a folder with one named after each instance.")
    private Map<String, Path> plans = new LinkedHashMap<>();

    @Mixin
    private ReadingOptions reading;

    private Optional<ExperimentFile> file = Optional.empty();

    Experiment experiment(List<Path> files, Terminal terminal) {
        file = Optional.ofNullable(path).map(ExperimentFile::read);
        int count = Subcommand.option("seeds", typed(seeds, "seeds"), text -> Experiment.runs(Units.count(text)), 1);
        boolean flagged = time != null || effort != null;
        Settings settings = BudgetOptions.settings(
                        flagged ? time : typed(null, "time"), flagged ? effort : typed(null, "effort"), DEFAULT_TIME)
                .withThreads(Subcommand.option("threads", typed(threads, "threads"), Units::count, 1));
        ReadOptions options = reading.readOptions(terminal);
        List<Subject> subjects = Stream.concat(
                        file.stream().flatMap(from -> from.subjects(options).stream()),
                        files.stream().flatMap(one -> Subject.read(one, options).stream()))
                .toList();
        for (Path table : subjects.isEmpty() ? List.<Path>of() : tables()) {
            subjects = BestKnown.apply(table, subjects);
        }
        Map<String, Path> entered =
                new LinkedHashMap<>(file.map(ExperimentFile::plans).orElse(Map.of()));
        entered.putAll(plans);
        return new Experiment(
                subjects,
                solvers.isEmpty() ? file.map(ExperimentFile::solvers).orElse(List.of()) : solvers,
                LongStream.rangeClosed(1, count).boxed().toList(),
                Budget.of(settings),
                entered);
    }

    private @Nullable String typed(@Nullable String flag, String key) {
        return flag != null ? flag : file.map(from -> from.option(key)).orElse(null);
    }

    private List<Path> tables() {
        return Stream.concat(file.stream().flatMap(from -> from.best().stream()), best.stream())
                .toList();
    }

    List<Path> inputs(List<Path> files, Experiment experiment) {
        return Stream.of(
                        reading.inputs(files),
                        reading.inputs(file.map(ExperimentFile::inputs).orElse(List.of())),
                        tables(),
                        experiment.cells().stream()
                                .flatMap(cell -> Stream.ofNullable(cell.entered()))
                                .toList())
                .flatMap(Collection::stream)
                .toList();
    }
}
