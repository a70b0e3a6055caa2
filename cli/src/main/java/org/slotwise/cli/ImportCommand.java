package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.importers.Anonymiser;
import org.slotwise.instances.importers.Imported;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.Amounts;
import org.slotwise.model.cluster.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise import}. */
@Command(name = "import", description = "Turns job history into a scenario.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ImportCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Job history, as files or folders; see 'list formats'.")
    private List<Path> files;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SCENARIO.json",
            description = "The scenario to write.")
    private Path output;

    @Option(
            names = {"--anonymise", "--anonymize"},
            description = "Replace the names of jobs, stages, users, queues and servers.")
    private boolean anonymous;

    @Mixin
    private HistoryOptions history;

    @Override
    public Integer call() {
        Outputs.requireWritable(output, history.inputs(files));
        Imported imported = Importers.read(files, history.format, history.toImportOptions(terminal()));
        Scenario scenario =
                Rewrite.apply(history.rewrites, anonymous ? Anonymiser.of(imported.scenario()) : imported.scenario());
        ScenarioWriter.write(scenario, output);
        if (json) {
            Json.write(
                    new Entries()
                            .put("jobs", scenario.jobs().size())
                            .put("tasks", scenario.taskCount())
                            .put("notes", imported.notes()),
                    terminal().out());
        } else {
            terminal()
                    .say("Wrote " + Amounts.count(scenario.jobs().size(), "job") + " with "
                            + Amounts.count(scenario.taskCount(), "task") + " to " + output + ".");
            imported.notes().forEach(terminal()::say);
        }
        return Exit.ANSWERED;
    }
}
