package org.slotwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.compare.Comparison;
import org.slotwise.bench.compare.ComparisonTables;
import org.slotwise.bench.compare.Experiment;
import org.slotwise.bench.compare.Finding;
import org.slotwise.bench.compare.Grid;
import org.slotwise.bench.report.ComparisonPage;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.ScratchFolder;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.instances.text.TextTable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.solve.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise compare}. */
@Command(name = "compare", description = "Runs instances × solvers × seeds, checks every plan, and ranks the solvers.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CompareCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "Problems of any kind; every instance in each is run.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "RESULTS.csv",
            description = "Save each row here as it finishes. Run again, it resumes.")
    private @Nullable Path output;

    @Option(
            names = "--keep-plans",
            paramLabel = "FOLDER",
            description = "Save each run's result there, named after its row's key.")
    private @Nullable Path plans;

    @Option(names = "--markdown", description = "Print the tables as Markdown.")
    private boolean markdown;

    @Option(names = "--latex", description = "Print the tables as LaTeX.")
    private boolean latex;

    @Option(names = "--by-instance", description = "Print a line for each instance, not for each solver.")
    private boolean byInstance;

    @Option(
            names = "--parallel",
            paramLabel = "N",
            description = "At most so many runs at once (default: as many as the cores hold).")
    private int parallel = Integer.MAX_VALUE;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Run on that Spark master; start this command with spark-submit.")
    private @Nullable String spark;

    @Mixin
    private PageOption page;

    @Mixin
    private ExperimentOptions options;

    @Override
    public Integer call() {
        Experiment experiment = options.experiment(files, terminal());
        Optional.ofNullable(plans).ifPresent(Outputs::requireFolder);
        page.requireWritable(
                options.inputs(files, experiment),
                Grid.outputs(experiment, output, plans).toArray(Path[]::new));
        if (plans != null || !page.isWanted()) {
            return compare(experiment, plans);
        }
        // The page draws two of the plans, and which two is known only at the end.
        try (ScratchFolder scratch = ScratchFolder.create()) {
            return compare(experiment, scratch.path());
        }
    }

    private int compare(Experiment experiment, @Nullable Path folder) {
        Grid grid = new Grid(experiment, output, folder);
        Comparison comparison = run(grid, experiment.budget().threads());
        print(comparison);
        page.write(() -> ComparisonPage.of(comparison));
        grid.abandoned()
                .ifPresent(why -> terminal()
                        .note("slotwise: " + why + ", with " + Amounts.count(comparison.unfinished(), "run") + " left"
                                + (output == null ? "" : "; the same command resumes")));
        return comparison.unfinished() == 0 ? Exit.ANSWERED : Exit.of(Status.UNKNOWN);
    }

    private Comparison run(Grid grid, int threads) {
        int width = Math.max(
                1,
                Math.min(
                        (int) Limits.positive(parallel, "--parallel"),
                        Runtime.getRuntime().availableProcessors() / threads));
        try (Workforce workforce = spark == null ? new Processes(width) : Workforce.onSpark(spark, threads);
                CountBar bar = new CountBar(terminal(), grid.size())) {
            terminal().onInterrupt().accept(workforce::close);
            bar.show(grid.finished());
            return grid.run(workforce, () -> bar.show(grid.finished()));
        }
    }

    private void print(Comparison comparison) {
        if (json) {
            Json.write(ComparisonTables.document(comparison), terminal().out());
            return;
        }
        TextTable style = latex ? TextTable.LATEX : markdown ? TextTable.MARKDOWN : TextTable.PLAIN;
        for (List<List<String>> table :
                byInstance ? ComparisonTables.byInstance(comparison) : ComparisonTables.bySolver(comparison)) {
            style.grid(table).forEach(terminal()::say);
            terminal().say("");
        }
        terminal().say((latex ? "% " : "") + (byInstance ? ComparisonTables.INSTANCE_LEGEND : ComparisonTables.LEGEND));
        comparison.rows().stream()
                .filter(row -> row.finding().end() == Finding.End.FAILED
                        || row.finding().end() == Finding.End.REJECTED)
                .map(row -> row.cell().solver() + " on " + row.cell().subject().name() + ": "
                        + row.finding().reason())
                .distinct()
                .limit(10)
                .forEach(terminal()::note);
    }
}
