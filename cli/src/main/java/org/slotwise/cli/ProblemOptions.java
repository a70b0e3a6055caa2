package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Scenario;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file that holds a problem, and how to read it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProblemOptions {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A problem as YAML or JSON, a public format, or job history.")
    private Path file;

    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description =
                    "For a cluster: makespan (the default), response, tardiness, misses, cost or energy; for nsga2, two with a comma.")
    private @Nullable String objective;

    @Option(names = "--instance", paramLabel = "K", description = "In a file of several: an index from 0, or a name.")
    private @Nullable String instance;

    @Option(
            names = "--processors",
            paramLabel = "N",
            description = "For a task graph that names none: so many identical processors.")
    private @Nullable Integer processors;

    @Option(
            names = "--bandwidth",
            paramLabel = "RATE",
            description = "dax, wfformat: the rate between those processors (default: transfers are free).")
    private @Nullable String bandwidth;

    @Mixin
    private HistoryOptions history;

    Scenario scenario(ReadOptions options) { return Problems.readScenario(file, options); }

boolean givesTaskMemory() { return history.givesTaskMemory(); }

Loaded<?> load(Terminal terminal) { return Problems.read(file, readOptions(terminal)); }

ReadOptions readOptions(Terminal terminal) { return new ReadOptions(
                        history.format,
                        instance,
                        objective,
                        processors,
                        Subcommand.option("--bandwidth", bandwidth, Units::rate, Limits.NONE),
                        history.toImportOptions(terminal));
    }

    List<Path> inputs() {
        return history.inputs(List.of(file));
    }

    ClusterProblem loadCluster(Terminal terminal) {
        Problem<?> problem = load(terminal).problem();
        if (problem instanceof ClusterProblem cluster) {
            return cluster;
        }
        throw new InputException("it is a " + problem.kind() + " problem; this command takes a cluster scenario")
                .at(file);
    }
}
