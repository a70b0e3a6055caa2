package org.slotwise.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.formal.NativeWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.Problem;
import org.slotwise.solvers.Solvers;
import org.slotwise.solvers.methods.Method;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise extract}. */
@Command(name = "extract", description = "Writes the formal problem that a method builds from a scenario.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExtractCommand extends Subcommand {
    @Option(
            names = "--as",
            required = true,
            paramLabel = "PROBLEM",
            description = "matching, knapsack, packing, classes, flowshop or workflow.")
    private String kind;

    @Option(
            names = "--solver",
            paramLabel = "METHOD",
            description = "Whose instance to write (default: the first method of that problem in 'list solvers').")
    private @Nullable String method;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The problem to write, as JSON.")
    private Path output;

    @Mixin
    private ProblemOptions problem;

    @Override
    public Integer call() {
        Outputs.requireWritable(output, problem.inputs());
        Method chosen = Solvers.method(kind, method);
        Problem<?> formal = chosen.extract(problem.loadCluster(terminal()).instance());
        Outputs.write(output, out -> NativeWriter.write(formal, new Entries().put("x-method", chosen.name()), out));
        if (json) {
            Json.write(
                    new Entries()
                            .put("problem", formal.kind())
                            .put("method", chosen.name())
                            .put("size", formal.describe()),
                    terminal().out());
        } else {
            terminal()
                    .say("Wrote " + chosen.name() + "'s " + formal.kind() + " problem, " + formal.describe() + ", to "
                            + output + ".");
        }
        return Exit.ANSWERED;
    }
}
