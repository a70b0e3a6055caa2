package org.slotwise.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.report.PlanPage;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise solve}. */
@Command(
        name = "solve",
        description = "Finds the best plan that it can, checks it, and proves how far from optimal it can be.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SolveCommand extends Subcommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);

    @Option(
            names = "--solver",
            completionCandidates = Candidates.OfSolvers.class,
            paramLabel = "SOLVER",
            description = "See 'list solvers' (default: auto).")
    private String solver = Solvers.DEFAULT;

    @Option(
            names = "--inner",
            paramLabel = "NAME",
            description = "The formal solver inside a method; --solver METHOD:NAME does the same.")
    private @Nullable String inner;

    @Mixin
    private BudgetOptions budget;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PLAN.json",
            description = "Write the result, with the plan, to this file; a name in .csv gets a table of the plan.")
    private @Nullable Path output;

    @Mixin
    private PageOption page;

    @Mixin
    private ProblemOptions problem;

    @Override
    public Integer call() {
        Settings settings = budget.settings(DEFAULT_TIME);
        page.requireWritable(problem.inputs(), output);
        return solve(problem.load(terminal()), settings);
    }

    private <S> int solve(Loaded<S> loaded, Settings settings) {
        Optional.ofNullable(output).ifPresent(loaded.codec()::tableFor);
        terminal().onInterrupt().accept(settings.stop()::raise);
        Result<S> result;
        List<Progress> trace = Collections.synchronizedList(new ArrayList<>());
        try (SearchBar bar = new SearchBar(terminal(), settings.time())) {
            result = Solvers.solve(
                    loaded.problem(),
                    inner == null ? solver : solver + ":" + inner,
                    settings.withListener(page.isWanted() ? bar.andThen(trace::add) : bar));
        }
        report(
                loaded,
                result,
                new Entries(),
                output,
                () -> result.solution()
                        .ifPresent(solution -> Summary.outline(loaded.problem().outline(solution), terminal())));
        page.write(
                () -> PlanPage.of(PageOption.nameOf(problem.inputs()), loaded.problem(), result, List.copyOf(trace)));
        return Exit.of(result.status());
    }
}
