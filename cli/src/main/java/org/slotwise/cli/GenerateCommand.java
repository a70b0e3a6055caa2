package org.slotwise.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.Adversary;
import org.slotwise.bench.compare.Experiment;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.plan.Objective;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise generate}. */
@Command(name = "generate", description = "Writes seeded instances of a family.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand extends Subcommand {
    static final String ADVERSARIAL = "adversarial";

    private static final String SMALL = "8";

    @Parameters(
            paramLabel = "FAMILY",
            completionCandidates = Candidates.OfFamilies.class,
            description = "See 'list families', which also names their knobs.")
    private String family;

    @Option(names = "--tasks", paramLabel = "N", description = "The size: tasks, items, rows or jobs.")
    private @Nullable String tasks;

    @Option(names = "--set", paramLabel = "KNOB=VALUE", split = ",", description = "Turns knobs.")
    private Map<String, String> knobs = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "A suite of N, from consecutive seeds, each with its seed in the file's name.")
    private @Nullable Integer count;

    @Option(names = "--to", paramLabel = "FORMAT", description = "A public format, in place of the native JSON.")
    private @Nullable String format;

    @Option(
            names = "--from",
            paramLabel = "FILE|FAMILY",
            description = "fitted: the scenario to imitate. adversarial: the family to search (default: pipelines).")
    private @Nullable String from;

    @Option(
            names = "--solvers",
            paramLabel = "A,B",
            split = ",",
            description = "adversarial: find where A does worst against B.")
    private List<String> solvers = new ArrayList<>();

    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description = "adversarial: a cluster's objective (default: makespan).")
    private @Nullable String objective;

    @Option(names = "--steps", paramLabel = "N", description = "adversarial: the instances to try (default: 500).")
    private int steps = 500;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private Path output;

    @Mixin
    private ClusterOptions cluster;

    @Override
    public Integer call() {
        boolean adversarial = family.equalsIgnoreCase(ADVERSARIAL);
        Family chosen = Family.named(adversarial ? Objects.requireNonNullElse(from, "pipelines") : family);
        if (adversarial != (solvers.size() == 2)) {
            throw new InputException(
                    "adversarial, and no other family, takes two solvers; write it like --solvers list,auto");
        }
        if (tasks != null || (adversarial && !knobs.containsKey("tasks"))) {
            knobs.put("tasks", Objects.requireNonNullElse(tasks, SMALL));
        }
        List<Path> source = adversarial || from == null ? List.of() : List.of(Path.of(from));
        Order first = new Order(
                seed,
                knobs,
                cluster.cluster(),
                source.isEmpty() ? null : ScenarioReader.read(source.get(0), cluster.profiles()));
        List<Path> files = files();
        Outputs.requireWritable(
                files, Stream.concat(source.stream(), cluster.inputs()).toList());
        List<Entries> written = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Order order = first.withSeed(seed + i);
            Path file = files.get(i);
            Map<String, String> parameters = chosen.parameters(order);
            Problem<?> problem = adversarial ? worst(chosen, order, parameters) : chosen.generate(order);
            Family.write(problem, parameters, format, file);
            written.add(new Entries().put("file", file.toString()).put("parameters", parameters));
            if (!json) {
                terminal()
                        .say("Wrote " + problem.describe() + " to " + file
                                + (adversarial
                                        ? "; " + solvers.get(0) + " does " + parameters.get("ratio")
                                                + " times as badly as " + solvers.get(1)
                                        : "")
                                + ".");
            }
        }
        if (json) {
            Json.write(written, terminal().out());
        }
        return Exit.ANSWERED;
    }

    private List<Path> files() {
        return count == null
                ? List.of(output)
                : IntStream.range(0, InputException.within("--count", () -> Experiment.runs(requireNonNull(count))))
                        .mapToObj(i -> output.resolveSibling(String.valueOf(output.getFileName())
                                .replaceFirst("(\\.[^.]*)?$", "-" + (seed + i) + "$1")))
                        .toList();
    }

    private Problem<?> worst(Family searched, Order order, Map<String, String> parameters) {
        Adversary.Worst worst = new Adversary(
                        searched, solvers.get(0), solvers.get(1), objective == null ? null : Objective.named(objective))
                .search(order, steps);
        if (worst.ratio() == 0) {
            throw new InputException(
                    "on no instance tried did both solvers have a value above 0; try another family or objective");
        }
        parameters.put(ADVERSARIAL, String.join("/", solvers) + (objective == null ? "" : "/" + objective));
        parameters.put("steps", Integer.toString(steps));
        parameters.put("ratio", Figures.of(worst.ratio()));
        return worst.problem();
    }
}
