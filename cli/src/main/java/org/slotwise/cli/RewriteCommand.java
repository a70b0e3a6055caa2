package org.slotwise.cli;

import java.nio.file.Path;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.cluster.ClusterProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise rewrite}. */
@Command(name = "rewrite", description = "Saves a scenario as --rewrite changes it; see 'list rewrites'.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RewriteCommand extends Subcommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SCENARIO.json",
            description = "The scenario to write.")
    private Path output;

    @Mixin
    private ProblemOptions problem;

    @Override
    public Integer call() {
        Outputs.requireWritable(output, problem.inputs());
        ClusterProblem changed = problem.loadCluster(terminal());
        ScenarioWriter.write(changed.instance().scenario(), output);
        if (json) {
            Json.write(
                    new Entries()
                            .put("jobs", changed.instance().jobs().count())
                            .put("tasks", changed.instance().workload().taskCount()),
                    terminal().out());
        } else {
            terminal().say("Wrote " + changed.describe() + " to " + output + ".");
        }
        return Exit.ANSWERED;
    }
}
