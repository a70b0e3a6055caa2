package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.model.cluster.plan.Objective;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file that holds a problem, and how to read it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProblemOptions {
    @Parameters(index = "0", paramLabel = "FILE", description = "A scenario as YAML or JSON, or job history.")
    private Path file;

    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description = "makespan (the default), response, tardiness, misses, cost or energy.")
    private @Nullable String objective;

    @Mixin
    private HistoryOptions history;

    Loaded<?> load() {
        Objective chosen = Subcommand.option("--objective", objective, Objective::named, Objective.MAKESPAN);
        return Problems.read(file, new ReadOptions(history.format, chosen, history.toImportOptions()));
    }

    List<Path> inputs() {
        return history.inputs(List.of(file));
    }
}
