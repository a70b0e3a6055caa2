package org.slotwise.cli;

import java.nio.file.Path;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.model.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code slotwise check}. */
@Command(name = "check", description = "Checks anyone's plan against a scenario, and lists every violation.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand extends Subcommand {
    @Mixin
    private ProblemOptions problem;

    @Parameters(index = "1", paramLabel = "PLAN", description = "JSON with a 'solution'.")
    private Path plan;

    @Override
    public Integer call() {
        Loaded<?> loaded = problem.load(terminal());
        Verdict verdict = loaded.check(plan);
        if (json) {
            ResultDocument.write(loaded.problem(), verdict, terminal().out());
        } else {
            Summary.of(loaded.problem(), verdict, terminal());
        }
        return verdict instanceof Verdict.Valid valid && valid.lateness() == null ? Exit.ANSWERED : Exit.NO;
    }
}
