package org.slotwise.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.estimate.Estimator;
import org.slotwise.instances.Formats;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Knob;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.simulator.Scheduler;
import org.slotwise.solvers.Solvers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise list}. */
@Command(name = "list", description = "Lists what the other commands can name.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ListCommand extends Subcommand {
    private enum Topic {
        SOLVERS,
        SCHEDULERS,
        REWRITES,
        METHODS,
        FORMATS,
        PROFILES,
        FAMILIES
    }

    private record Item(String name, String problem, String description, String heading) {
        Item(String name, String problem, String description) {
            this(name, problem, description, problem);
        }
    }

    @Parameters(
            paramLabel = "TOPIC",
            index = "0",
            description =
                    "solvers, methods, rewrites, formats, profiles or families; or schedulers, for their sources as Markdown.")
    private Topic topic;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "WORD",
            description = "Only those whose name, family or description has it.")
    private String filter = "";

    @Option(names = "--profiles", paramLabel = "FILE", description = "A catalogue of your own profiles.")
    private @Nullable Path catalogue;

    @Override
    public Integer call() {
        Literature literature = new Literature();
        if (topic == Topic.SCHEDULERS && !json && filter.isEmpty()) {
            literature.markdown().forEach(terminal()::say);
            return Exit.ANSWERED;
        }
        List<Item> all = switch (topic) {
            case REWRITES ->
                Rewrite.ALL.stream()
                        .map(rewrite -> new Item(
                                rewrite.name(),
                                ClusterProblem.KIND,
                                rewrite.description() + "; the price is " + rewrite.price()))
                        .toList();
            case SOLVERS, SCHEDULERS ->
                Solvers.all().stream()
                        .filter(solver -> topic == Topic.SOLVERS || solver instanceof Scheduler)
                        .map(solver -> new Item(
                                solver.name(), solver.kind(), solver.description(), literature.heading(solver)))
                        .toList();
            case METHODS ->
                Estimator.all().stream()
                        .map(method -> new Item(method.name(), ClusterProblem.KIND, method.description()))
                        .toList();
            case FORMATS ->
                Formats.all().stream()
                        .map(format -> new Item(format.name(), format.kind(), format.description()))
                        .toList();
            case PROFILES ->
                (catalogue == null ? Profiles.BUILT_IN : Profiles.with(catalogue))
                        .all().stream()
                                .map(profile -> new Item(
                                        profile.name(),
                                        profile.kind().key(),
                                        profile.description() + " (" + profile.source() + ")"))
                                .toList();
            case FAMILIES ->
                Stream.concat(
                                Family.all().stream()
                                        .map(family -> new Item(
                                                family.name(),
                                                family.kind(),
                                                family.description()
                                                        + family.knobs().stream()
                                                                .map(knob -> knob.name() + "="
                                                                        + (knob instanceof Knob.Choice
                                                                                ? knob.range()
                                                                                : knob.usual()))
                                                                .collect(Collectors.joining(" ", " [", "]")))),
                                Stream.of(
                                        new Item(
                                                GenerateCommand.ADVERSARIAL,
                                                "any",
                                                "Searches the family in --from for where one of --solvers A,B does worst against the other")))
                        .toList();
        };
        List<Item> items = all.stream()
                .filter(item -> (item.name() + " " + item.heading() + " " + item.description())
                        .toLowerCase(Locale.ROOT)
                        .contains(filter.toLowerCase(Locale.ROOT)))
                .toList();
        if (json) {
            Map<String, List<Item>> byName =
                    items.stream().collect(Collectors.groupingBy(Item::name, LinkedHashMap::new, Collectors.toList()));
            Json.write(
                    byName.values().stream().map(ListCommand::entry), terminal().out());
        } else {
            items.stream()
                    .collect(Collectors.groupingBy(Item::heading, LinkedHashMap::new, Collectors.toList()))
                    .forEach((problem, ofProblem) -> {
                        terminal().say(problem);
                        ofProblem.forEach(item -> terminal()
                                .say(String.format(Locale.ROOT, "  %-19s %s", item.name(), item.description())));
                    });
        }
        return Exit.ANSWERED;
    }

    /** One name can serve several problems. */
    private static Entries entry(List<Item> namesakes) {
        String description = namesakes.size() == 1
                ? namesakes.get(0).description()
                : namesakes.stream()
                        .map(item -> item.problem() + ": " + item.description())
                        .collect(Collectors.joining(". "));
        return new Entries()
                .put("name", namesakes.get(0).name())
                .put("problems", namesakes.stream().map(Item::problem))
                .put("description", description);
    }
}
