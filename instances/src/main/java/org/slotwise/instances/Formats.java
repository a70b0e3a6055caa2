package org.slotwise.instances;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slotwise.instances.formal.MatrixReader;
import org.slotwise.instances.formal.PublicForms;
import org.slotwise.instances.formal.PublicForms.Named;
import org.slotwise.instances.importers.Importer;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Tokens;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;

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
                    in -> one(Loaded.of(PublicForms.vbp(in)))));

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
                    Importers.all().stream().map(Formats::ofHistory),
                    Stream.of(MATRIX),
                    NUMERIC.stream(),
                    Stream.of(CLOUD_BALANCING))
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

    private static Format ofHistory(Importer importer) {
        return new Format(
                importer.name(),
                ClusterProblem.KIND,
                importer.description(),
                importer.extensions(),
                (file, options) -> {
                    Scenario scenario =
                            importer.read(List.of(file), options.history()).scenario();
                    return one(InputException.within(
                            file, () -> Loaded.of(new ClusterProblem(scenario, options.clusterObjective()))));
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
