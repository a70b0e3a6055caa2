package org.slotwise.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.report.PlanPage;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Verdict;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;
import org.slotwise.simulator.Distribution;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.solvers.Solvers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise simulate}. */
@Command(
        name = "simulate",
        description = "Runs an online scheduler, or replays a plan, once or over many disturbed runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SimulateCommand extends Subcommand {
    private static final int DEADLINES_SHOWN = 10;
    private static final long METHOD_EFFORT = 10_000_000;

    @Option(
            names = "--solver",
            completionCandidates = Candidates.OfSolvers.class,
            paramLabel = "SOLVER",
            description = "An online scheduler or a method (default: the scenario's, else capacity).")
    private @Nullable String solver;

    @Option(names = "--plan", paramLabel = "PLAN.json", description = "Replay this plan instead.")
    private @Nullable Path plan;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Give the distribution of so many runs, beside the first.")
    private int runs = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the first run's disturbances (default: 1).")
    private long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
    private @Nullable Integer threads;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PLAN.json",
            description = "Write the result, with the first run's plan, to this file.")
    private @Nullable Path output;

    @Mixin
    private DisturbanceOptions disturbances;

    @Mixin
    private PageOption page;

    @Mixin
    private ProblemOptions problem;

    @Override
    public Integer call() {
        Disturbances odds = disturbances.toDisturbances();
        if (Limits.positive(runs, "--runs") > 1 && odds.equals(Disturbances.NONE)) {
            terminal()
                    .note(
                            "slotwise: nothing disturbs the runs, so all are alike; see --noise and the options after it");
        }
        List<Path> inputs = Stream.concat(problem.inputs().stream(), Stream.ofNullable(plan))
                .toList();
        page.requireWritable(inputs, output);
        ClusterProblem cluster = problem.loadCluster(terminal());
        Loaded<Plan> loaded = Loaded.of(cluster);
        Scheduler scheduler = scheduler(loaded, cluster);
        Settings usual = Settings.ofEffort(0).withSeed(seed);
        Settings settings = threads == null ? usual : usual.withThreads(threads);
        terminal().onInterrupt().accept(settings.stop()::raise);
        Result<Plan> result = scheduler.under(odds).solve(cluster, settings);
        Optional<Distribution> spread = runs == 1 || result.status() == Status.INFEASIBLE
                ? Optional.empty()
                : Optional.of(Distribution.of(cluster, scheduler, odds, runs, settings));
        report(
                loaded,
                result,
                new Entries()
                        .putAny(
                                "distribution",
                                spread.map(SimulateCommand::entries).orElse(null)),
                output,
                () -> {
                    Summary.metrics(result.metrics(), terminal());
                    spread.ifPresent(this::print);
                });
        page.write(() -> PlanPage.of(PageOption.nameOf(inputs), cluster, result, List.of())
                .with(spread.map(PlanPage::spread).orElse(List.of())));
        return Exit.of(result.status());
    }

    private Scheduler scheduler(Loaded<Plan> loaded, ClusterProblem cluster) {
        if (plan == null) {
            return solver == null
                    ? Schedulers.of(cluster.instance().scenario())
                    : Solvers.scheduler(solver, cluster, Settings.ofEffort(METHOD_EFFORT))
                            .orElseThrow(() -> new InputException(
                                    solver + " plans ahead; write its plan with 'solve -o', and give that as --plan"));
        }
        if (solver != null) {
            throw new InputException("both --solver and --plan are given; keep one");
        }
        Plan fixed = ResultDocument.readSolution(plan, loaded.codec());
        if (cluster.check(fixed) instanceof Verdict.Violated violated) {
            throw new InputException("it is not a valid plan: "
                            + violated.violations().get(0).message() + "; 'slotwise check' lists all violations")
                    .at(plan);
        }
        return Scheduler.replaying(fixed);
    }

    private static Entries entries(Distribution spread) {
        Function<Distribution.Estimate, Entries> one = estimate -> new Entries()
                .put("value", estimate.value())
                .put("low", estimate.low())
                .put("high", estimate.high());
        Function<Map<String, Distribution.Estimate>, Entries> each = estimates -> {
            Entries entries = new Entries();
            estimates.forEach((name, estimate) -> entries.put(name, one.apply(estimate)));
            return entries;
        };
        return new Entries()
                .put("runs", spread.runs())
                .put("stuck", spread.stuck())
                .put("makespan", each.apply(spread.makespan()))
                .put("response", each.apply(spread.response()))
                .put("on_time", one.apply(spread.onTime()))
                .put("deadlines", each.apply(spread.deadlines()));
    }

    private void print(Distribution spread) {
        terminal()
                .say(Figures.row(
                        "runs",
                        spread.runs() + (spread.stuck() > 0 ? ", of which " + spread.stuck() + " could not go on" : "")
                                + "; 95% intervals in brackets"));
        BiConsumer<String, Map<String, Distribution.Estimate>> times =
                (label, estimates) -> estimates.forEach((name, estimate) -> terminal()
                        .say(Figures.row(
                                name.equals("mean") ? label : "",
                                String.format(Locale.ROOT, "%-4s %s", name, Figures.of(estimate, 1, " s")))));
        times.accept("makespan", spread.makespan());
        times.accept("response", spread.response());
        if (!spread.deadlines().isEmpty()) {
            terminal().say(Figures.row("on time", "all jobs " + Figures.of(spread.onTime(), 100, "%")));
            spread.deadlines().entrySet().stream()
                    .sorted(Comparator.comparingDouble(entry -> entry.getValue().value()))
                    .limit(DEADLINES_SHOWN)
                    .forEach(entry -> terminal()
                            .say(Figures.row("", entry.getKey() + " " + Figures.of(entry.getValue(), 100, "%"))));
        }
    }
}
