package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Limits;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How to read a problem. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReadingOptions {
    @Option(
            names = "--objective",
            completionCandidates = Candidates.OfObjectives.class,
            paramLabel = "OBJECTIVE",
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

    ReadOptions readOptions(Terminal terminal) {
        return new ReadOptions(
                history.format,
                instance,
                objective,
                processors,
                Subcommand.option("--bandwidth", bandwidth, Units::rate, Limits.NONE),
                history.toImportOptions(terminal),
                history.rewrites);
    }

    boolean givesTaskMemory() {
        return history.givesTaskMemory();
    }

    List<Path> inputs(List<Path> files) {
        return history.inputs(files);
    }
}
