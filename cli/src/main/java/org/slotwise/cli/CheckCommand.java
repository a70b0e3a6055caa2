package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.slotwise.bench.report.PlanPage;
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
    private PageOption page;

    @Mixin
    private ProblemOptions problem;

    @Parameters(index = "1", paramLabel = "PLAN", description = "JSON with a 'solution'.")
    private Path plan;

    @Override
    public Integer call() {
        List<Path> inputs =
                Stream.concat(problem.inputs().stream(), Stream.of(plan)).toList();
        page.requireWritable(inputs);
        return check(problem.load(terminal()), PageOption.nameOf(inputs));
    }

    private <S> int check(Loaded<S> loaded, String name) {
        S solution = ResultDocument.readSolution(plan, loaded.codec());
        Verdict verdict = loaded.problem().check(solution);
        page.write(() -> PlanPage.of(name, loaded.problem(), solution, verdict));
        if (json) {
            ResultDocument.write(loaded.problem(), verdict, terminal().out());
        } else {
            Summary.of(loaded.problem(), verdict, terminal());
        }
        return verdict instanceof Verdict.Valid valid && valid.lateness() == null ? Exit.ANSWERED : Exit.NO;
    }
}
