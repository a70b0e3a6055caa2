package org.slotwise.instances;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.formal.NativeForms;
import org.slotwise.instances.formal.PublicForms;
import org.slotwise.instances.formal.PublicForms.Named;
import org.slotwise.instances.formal.WorkflowForm;
import org.slotwise.instances.graphs.WfFormatReader;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importer;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Tokens;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.WorkflowProblem;

/** Reads any problem from a file. A fault in it is an {@link InputException} with the place, the value and the fix. */
public final class Problems {
    private static final Names KINDS = new Names(
            "problem",
            List.of(
                    ClusterProblem.KIND,
                    MatchingProblem.KIND,
                    KnapsackProblem.KIND,
                    PackingProblem.KIND,
                    ClassesProblem.KIND,
                    FlowShopProblem.KIND,
                    WorkflowProblem.KIND));

    private Problems() {}

    public static Loaded<?> read(Path file) {
        return read(file, ReadOptions.DEFAULT);
    }

    public static Loaded<?> read(Path file, ReadOptions options) {
        List<Named<Loaded<?>>> instances = readAll(file, options);
        return InputException.within(file, () -> {
            Loaded<?> loaded = choose(instances, options.instance());
            String only = loaded.problem().objectiveName();
            if (options.objective() != null
                    && !(loaded.problem() instanceof ClusterProblem)
                    && !options.objective().equalsIgnoreCase(only)) {
                throw new InputException("a " + loaded.problem().kind() + " problem has only the objective " + only
                        + "; leave out --objective");
            }
            return loaded;
        });
    }

    /** Every instance in the file. */
    public static List<Named<Loaded<?>>> readAll(Path file, ReadOptions options) {
        List<Named<Loaded<?>>> all = byFormat(file, options);
        InputException.at(file, () -> all.forEach(one -> options.requireApplicable(one.problem())));
        return all;
    }

    private static List<Named<Loaded<?>>> byFormat(Path file, ReadOptions options) {
        if (options.format() != null) {
            return Formats.named(options.format()).reader().apply(file, options);
        }
        Optional<Importer> history =
                Files.isDirectory(file) ? Optional.of(Importers.of(List.of(file))) : Importers.of(file);
        if (history.isPresent()) {
            return Formats.named(history.get().name()).reader().apply(file, options);
        }
        String extension = Inputs.extension(file);
        Optional<Format> byName = Formats.all().stream()
                .filter(format -> format.extensions().contains(extension))
                .findFirst();
        if (byName.isPresent()) {
            return byName.get().reader().apply(file, options);
        }
        return extension.matches("json|ya?ml") || !Tokens.beginsWithNumber(file)
                ? Formats.one(Cursor.read(file, in -> read(in, options)))
                : numeric(file, options);
    }

    /** A scenario or job history, as it is: its counts may still be ranges. */
    public static Scenario readScenario(Path file, ReadOptions options) {
        ImportOptions history = options.history();
        Scenario scenario = options.format() != null
                        || Files.isDirectory(file)
                        || Importers.of(file).isPresent()
                ? Importers.read(List.of(file), options.format(), history).scenario()
                : onCluster(ScenarioReader.read(file, history.profiles()), options);
        return options.adjusted(scenario);
    }

    private static Scenario onCluster(Scenario scenario, ReadOptions options) {
        Cluster other = options.history().cluster();
        return other == null ? scenario : scenario.withCluster(other);
    }

    private static List<Named<Loaded<?>>> numeric(Path file, ReadOptions options) {
        Map<String, List<Named<Loaded<?>>>> fitting = new LinkedHashMap<>();
        for (Format format : Formats.NUMERIC) {
            try {
                fitting.put(format.name(), format.reader().apply(file, options));
            } catch (InputException e) {
                // It is not of this format. If it is of none, naming one shows where it goes wrong.
            }
        }
        if (fitting.size() != 1) {
            String names = Names.list(
                    fitting.isEmpty()
                            ? Formats.NUMERIC.stream().map(Format::name).toList()
                            : fitting.keySet());
            throw new InputException("it fits " + (fitting.isEmpty() ? "no format as it is" : "several formats")
                            + "; give --format, one of " + names)
                    .at(file);
        }
        return fitting.values().iterator().next();
    }

    /** The problem in a YAML or JSON document. */
    public static Loaded<?> read(Cursor in, ReadOptions options) {
        Map.Entry<String, String> mark = in.firstOf(List.of("problem", "cluster", "jobs", "workflow", "computerlist"))
                .orElseThrow(() -> new InputException(
                        "it has neither a scenario's 'cluster' and 'jobs' nor a 'problem'; add those, or name its problem: "
                                + Names.list(KINDS.labels().names())));
        if (mark.getKey().equals("computerlist")) {
            return Loaded.of(PublicForms.cloudBalancing(in));
        }
        if (mark.getKey().equals("workflow")) {
            return Loaded.of(WfFormatReader.read(in).on(options.platform()));
        }
        String kind = mark.getKey().equals("problem")
                ? KINDS.get(KINDS.require(mark.getValue().strip().toLowerCase(Locale.ROOT)))
                : ClusterProblem.KIND;
        return switch (kind) {
            case MatchingProblem.KIND -> Loaded.of(NativeForms.matching(in));
            case KnapsackProblem.KIND -> Loaded.of(NativeForms.knapsack(in));
            case PackingProblem.KIND -> Loaded.of(NativeForms.packing(in));
            case ClassesProblem.KIND -> Loaded.of(NativeForms.classes(in));
            case FlowShopProblem.KIND -> Loaded.of(NativeForms.flowShop(in));
            case WorkflowProblem.KIND -> Loaded.of(WorkflowForm.read(in, options.processors()));
            default -> cluster(ScenarioReader.read(in, options.history().profiles()), options);
        };
    }

    private static Loaded<?> cluster(Scenario scenario, ReadOptions options) {
        return Loaded.of(options.problemOf(onCluster(scenario, options)));
    }

    private static Loaded<?> choose(List<Named<Loaded<?>>> instances, @Nullable String wanted) {
        if (wanted == null && instances.size() == 1) {
            return instances.get(0).problem();
        }
        return IntStream.range(0, instances.size())
                .filter(i -> instances.get(i).name().equalsIgnoreCase(wanted)
                        || Integer.toString(i).equals(wanted))
                .<Loaded<?>>mapToObj(i -> instances.get(i).problem())
                .findFirst()
                .orElseThrow(() -> new InputException("it holds " + Amounts.count(instances.size(), "instance")
                        + (wanted == null ? "" : ", and none is " + Names.quote(wanted))
                        + "; give --instance, from 0 to " + (instances.size() - 1)
                        + (instances.get(0).name().equals("0")
                                ? ""
                                : " or a name such as " + instances.get(0).name())));
    }
}
