package org.slotwise.cli.fuzz;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slotwise.bench.compare.BestKnown;
import org.slotwise.bench.compare.Budget;
import org.slotwise.bench.compare.Experiment;
import org.slotwise.bench.compare.ExperimentFile;
import org.slotwise.bench.compare.Grid;
import org.slotwise.bench.compare.Subject;
import org.slotwise.bench.estimate.PriceTimetable;
import org.slotwise.bench.work.Parcel;
import org.slotwise.instances.Formats;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.cluster.PriceList;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.cluster.YarnConfig;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.importers.Anonymiser;
import org.slotwise.instances.importers.ByteModel;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.knapsack.KnapsackProblem;

/** Every reader. Formats, importers and kinds of plan come from their catalogues. */
final class Targets {
    private static final String ANY = ".*";
    private static final Cluster CLUSTER = ScenarioReader.parse(
                    "{cluster: {servers: [{name: n, count: 2, cores: 4, storage: {disk: {read: 2MB/s, write: 1MB/s}}}]}, jobs: []}")
            .cluster();

    /** A small problem of each kind, for plans to be checked against. */
    static final Map<String, Loaded<?>> PROBLEMS = Family.all().stream()
            .collect(Collectors.toMap(Family::kind, family -> family, (first, later) -> first, TreeMap::new))
            .values()
            .stream()
            .collect(Collectors.toMap(Family::kind, Targets::small, (first, later) -> first, TreeMap::new));

    /** The experiment that ledgers are resumed into. */
    static final Experiment EXPERIMENT = new Experiment(
            List.of(Subject.of("knapsack", PROBLEMS.get(KnapsackProblem.KIND), null)),
            List.of("greedy"),
            List.of(1L, 2L),
            new Budget(null, 10L, 1),
            Map.of());

    static final List<Target> ALL = Stream.of(formats(), imports(), plans(), others())
            .flatMap(targets -> targets)
            .toList();

    private Targets() {}

    private static Loaded<?> small(Family family) {
        return Parcel.of(family.generate(Order.of(1, Map.of("tasks", "4"))), null)
                .open();
    }

    private static Stream<Target> formats() {
        Stream<Target> named = Formats.all().stream().map(format -> {
            ReadOptions options = ReadOptions.DEFAULT.withFormat(format.name());
            ReadOptions placed = format.kind().equals(ClusterProblem.KIND)
                    ? options.withHistory(ImportOptions.onto(CLUSTER))
                    : options.withProcessors(2);
            return new Target(format.name(), "input", ANY, file -> Problems.readAll(file, placed));
        });
        Stream<Target> unnamed = Stream.of("yaml", "json", "txt")
                .map(ending -> new Target(
                        "any-" + ending,
                        "input." + ending,
                        ending.equals("txt") ? ANY : ".*\\." + ending,
                        file -> Problems.readAll(file, ReadOptions.DEFAULT.withProcessors(2))));
        return Stream.concat(named, unnamed);
    }

    /** With the options that {@link #formats} leaves out: a log's own hosts, and Spark's tasks. */
    private static Stream<Target> imports() {
        ImportOptions ownHosts = new ImportOptions(
                null, ByteModel.DEFAULT, ImportOptions.View.TASKS, true, Profiles.BUILT_IN, Scheduling.DEFAULT);
        return Importers.all().stream()
                .map(importer -> new Target("import-" + importer.name(), "input", ANY, file -> {
                    boolean showsHosts = !importer.name().matches("csv|swim|dax|wfformat");
                    Scenario scenario = Importers.read(
                                    List.of(file), importer.name(), showsHosts ? ownHosts : ImportOptions.onto(CLUSTER))
                            .scenario();
                    ScenarioWriter.write(Anonymiser.of(scenario), OutputStream.nullOutputStream());
                }));
    }

    private static Stream<Target> plans() {
        return Stream.concat(
                        PROBLEMS.keySet().stream().map(kind -> kind + ".json"), Stream.of(ClusterProblem.KIND + ".csv"))
                .map(name -> new Target("plan-" + name.replace('.', '-'), "plan-" + name, "plan-" + name, file -> {
                    Loaded<?> loaded = PROBLEMS.get(name.substring(0, name.indexOf('.')));
                    ResultDocument.write(loaded.problem(), loaded.check(file), OutputStream.nullOutputStream());
                }));
    }

    private static Stream<Target> others() {
        Consumer<Path> cluster = file -> Importers.cluster(file.toString(), Profiles.BUILT_IN);
        return Stream.of(
                new Target("cluster-table", "input.csv", ANY, cluster),
                new Target("cluster-file", "input.yaml", ".*\\.yaml|rumen.*|sls.*", cluster),
                new Target("profiles", "input.yaml", ANY, Profiles::with),
                new Target("scheduler-xml", "input.xml", ANY, YarnConfig::read),
                new Target(
                        "prices",
                        "input.csv",
                        ANY,
                        file -> PriceList.read(file, "disk", PriceList.USUAL_RENTAL, Profiles.BUILT_IN)),
                new Target("hourly-prices", "input.csv", ANY, PriceTimetable::read),
                new Target("best-known", "input.csv", ANY, file -> BestKnown.apply(file, EXPERIMENT.subjects())),
                new Target("experiment", "input.yaml", ANY, Targets::experiment),
                new Target("ledger", "ledger.csv", ANY, Targets::ledger),
                new Target("units", "input", "amounts.txt", Targets::units),
                new Target("packed", "input", "packed.*", file -> Inputs.read(file, in -> in.readNBytes(1 << 20))));
    }

    /** Files that it names are left alone, since they could be any on this machine. */
    private static void experiment(Path file) {
        ExperimentFile experiment = ExperimentFile.read(file);
        boolean quick = Inputs.read(
                file,
                in -> !Pattern.compile("[\\d_]{3}|\\d\\.?[eE]|^\\W\\W")
                        .matcher(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
                        .find());
        if (quick && experiment.inputs().size() == 1) {
            experiment.subjects(ReadOptions.DEFAULT);
        }
    }

    /** Resuming reads the ledger, and writes it again. */
    private static void ledger(Path file) {
        file.resolveSibling("ledger.earlier.csv").toFile().delete();
        new Grid(EXPERIMENT, file, null).finished();
    }

    private static void units(Path file) {
        String text = Inputs.read(file, in -> new String(in.readAllBytes(), StandardCharsets.UTF_8));
        List<Consumer<String>> parsers = List.of(
                Units::whole,
                Units::count,
                Units::fraction,
                Units::millicores,
                Units::time,
                Units::deadline,
                Units::instant,
                Units::size,
                Units::rate);
        Stream.concat(Stream.of(text), Pattern.compile(" ").splitAsStream(text))
                .forEach(word -> parsers.forEach(parser -> {
                    try {
                        parser.accept(word);
                    } catch (InputException refused) {
                        // No word is of every unit, and the place is for the caller to add.
                    }
                }));
    }
}
