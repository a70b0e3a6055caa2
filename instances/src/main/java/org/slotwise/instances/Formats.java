package org.slotwise.instances;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slotwise.instances.formal.MatrixReader;
import org.slotwise.instances.formal.PublicForms;
import org.slotwise.instances.formal.PublicForms.Named;
import org.slotwise.instances.graphs.DaxReader;
import org.slotwise.instances.graphs.DotReader;
import org.slotwise.instances.graphs.FileFlow;
import org.slotwise.instances.graphs.Platform;
import org.slotwise.instances.graphs.StgReader;
import org.slotwise.instances.graphs.WfFormatReader;
import org.slotwise.instances.importers.Importer;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Tokens;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.WorkflowProblem;

/** Every format besides the native ones. */
public final class Formats {
    /** Those that are only numbers, in files of any name, and so are told apart by which one fits. */
    static final List<Format> NUMERIC = List.of(
            numeric(
                    "orlib-assign",
                    MatchingProblem.KIND,
                    "OR-Library's assignment problems",
                    in -> one(Loaded.of(PublicForms.orlibAssign(in)))),
            numeric(
                    "pisinger",
                    KnapsackProblem.KIND,
                    "Pisinger's knapsacks: count and capacity, then profit and weight",
                    in -> one(Loaded.of(PublicForms.pisinger(in)))),
            numeric(
                    "orlib-mknap",
                    KnapsackProblem.KIND,
                    "OR-Library's multi-dimensional knapsacks",
                    in -> each(PublicForms.orlibMknap(in), Loaded::of)),
            numeric(
                    "bpp",
                    PackingProblem.KIND,
                    "BPPLIB: count, capacity, sizes",
                    in -> one(Loaded.of(PublicForms.bpp(in)))),
            numeric(
                    "orlib-binpack",
                    PackingProblem.KIND,
                    "OR-Library's bin packing problems",
                    in -> each(PublicForms.orlibBinpack(in), Loaded::of)),
            numeric(
                    "vbp",
                    PackingProblem.KIND,
                    "Vector bin packing, with a demand for each size",
                    in -> one(Loaded.of(PublicForms.vbp(in)))),
            new Format(
                    "taillard",
                    FlowShopProblem.KIND,
                    "Taillard's flow shops: a row of times for each stage",
                    List.of("taillard", "fsp"),
                    (file, options) -> each(Tokens.read(file, PublicForms::taillard), Loaded::of)),
            numeric(
                    "etc",
                    WorkflowProblem.KIND,
                    "Braun's expected times to compute: independent tasks",
                    in -> one(Loaded.of(PublicForms.etc(in)))));

    private static final Format WF_FORMAT = graph(
            "wfformat",
            "WfCommons' recorded workflows, as JSON",
            List.of(),
            (file, platform) -> on(file, WfFormatReader.read(file), platform));

    private static final List<Format> GRAPHS = List.of(
            graph(
                    "stg",
                    "The Standard Task Graph Set",
                    List.of("stg"),
                    (file, platform) -> Tokens.read(file, in -> StgReader.read(in, platform))),
            graph(
                    "dot",
                    "A DOT graph with a Weight on nodes and edges",
                    List.of("dot", "gv"),
                    (file, platform) -> DotReader.read(file, platform)),
            graph(
                    "dax",
                    "Pegasus' workflows, as XML",
                    List.of("dax", "xml"),
                    (file, platform) -> on(file, DaxReader.read(file), platform)),
            WF_FORMAT);

    static final Format CLOUD_BALANCING = new Format(
            "cloudbalancing",
            PackingProblem.KIND,
            "OptaPlanner's cloud balancing example, as JSON",
            List.of(),
            (file, options) -> one(Loaded.of(Cursor.readJson(file, PublicForms::cloudBalancing))));

    private static final Format MATRIX = new Format(
            "matrix",
            MatchingProblem.KIND,
            "A cost matrix as CSV",
            List.of("csv"),
            (file, options) -> one(Loaded.of(MatrixReader.read(file))));

    private static final List<Format> ALL = Stream.of(
                    Importers.all().stream()
                            .filter(importer -> GRAPHS.stream()
                                    .noneMatch(graph -> graph.name().equals(importer.name())))
                            .map(Formats::ofHistory),
                    Stream.of(MATRIX),
                    NUMERIC.stream(),
                    Stream.of(CLOUD_BALANCING),
                    GRAPHS.stream())
            .flatMap(formats -> formats)
            .toList();

    private Formats() {}

    public static List<Format> all() {
        return ALL;
    }

    public static Format named(String name) {
        return ALL.get(
                new Names("format", ALL.stream().map(Format::name).toList()).require(name.toLowerCase(Locale.ROOT)));
    }

    private static Format numeric(
            String name, String kind, String description, Function<Tokens, List<Named<Loaded<?>>>> reader) {
        return new Format(name, kind, description, List.of(name), (file, options) -> Tokens.read(file, reader));
    }

    private static Format graph(
            String name,
            String description,
            List<String> extensions,
            BiFunction<Path, Platform, WorkflowProblem> reader) {
        return new Format(
                name,
                WorkflowProblem.KIND,
                description,
                extensions,
                (file, options) -> one(Loaded.of(reader.apply(file, options.platform()))));
    }

    private static WorkflowProblem on(Path file, FileFlow flow, Platform platform) {
        return InputException.within(file, () -> flow.on(platform));
    }

    private static Format ofHistory(Importer importer) {
        return new Format(importer.name(), ClusterProblem.KIND, importer.description(), List.of(), (file, options) -> {
            Scenario scenario = Importers.read(List.of(file), importer.name(), options.history())
                    .scenario();
            return one(InputException.within(file, () -> Loaded.of(options.problemOf(scenario))));
        });
    }

    static List<Named<Loaded<?>>> one(Loaded<?> loaded) {
        return List.of(new Named<>("0", loaded));
    }

    private static <P> List<Named<Loaded<?>>> each(List<Named<P>> instances, Function<P, Loaded<?>> load) {
        return instances.stream()
                .map(instance -> new Named<Loaded<?>>(instance.name(), load.apply(instance.problem())))
                .toList();
    }
}
