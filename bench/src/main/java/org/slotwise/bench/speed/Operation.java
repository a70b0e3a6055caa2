package org.slotwise.bench.speed;

import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slotwise.bench.compare.Budget;
import org.slotwise.bench.compare.Experiment;
import org.slotwise.bench.compare.Grid;
import org.slotwise.bench.compare.Subject;
import org.slotwise.bench.estimate.Estimator;
import org.slotwise.bench.estimate.PriceTimetable;
import org.slotwise.bench.estimate.Study;
import org.slotwise.bench.report.PlanPage;
import org.slotwise.bench.size.Headroom;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Preparation;
import org.slotwise.bench.size.Sizer;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importers;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.instances.text.Json;
import org.slotwise.model.Limits;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.simulator.Distribution;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.solvers.Solvers;

/** Something that users do, as a command and as calls of the Java API. */
record Operation(
        String name, String kind, Function<Sample, List<String>> command, BiConsumer<Sample, Problem<?>> calls) {
    private static final Duration SEARCH = Duration.ofMillis(500);
    private static final Disturbances DISTURBED = new Disturbances(0.2, 0, 0, 1, 0.01, Limits.NONE, 0, 0);

    static List<Operation> all() {
        return Stream.of(
                        commands().stream(),
                        Rewrite.ALL.stream().map(Operation::of),
                        Estimator.all().stream().map(Operation::of),
                        Solvers.all().stream().map(Operation::of))
                .flatMap(some -> some)
                .toList();
    }

    private static List<String> words(Object... parts) {
        return Arrays.stream(parts)
                .flatMap(part -> part instanceof Collection<?> many ? many.stream() : Stream.of(part))
                .map(String::valueOf)
                .toList();
    }

    private static String searchTime() {
        return SEARCH.toMillis() + "ms";
    }

    private static Operation of(Solver<?, ?> solver) {
        return new Operation(
                "solve " + solver.name(),
                solver.kind(),
                sample -> words("solve", sample.arguments(), "--solver", solver.name(), "--time", searchTime()),
                (sample, problem) -> Solvers.solve(problem, solver.name(), Settings.ofTime(SEARCH)));
    }

    private static Operation of(Rewrite rewrite) {
        return onCluster(
                "rewrite " + rewrite.name(),
                sample -> words("rewrite", sample.file(), "--rewrite", rewrite.name(), "-o", sample.output()),
                (sample, problem) -> Rewrite.apply(
                        List.of(rewrite.name()), problem.instance().scenario()));
    }

    private static Operation of(Estimator estimator) {
        return onCluster(
                "estimate " + estimator.name(),
                sample -> words(
                        "estimate",
                        sample.file(),
                        "--method",
                        estimator.name(),
                        "--within",
                        "1d",
                        "--hourly",
                        sample.hourly()),
                (sample, problem) -> Json.write(
                        estimator
                                .apply(new Study(
                                        market(problem),
                                        Schedulers.named(Schedulers.DEFAULT),
                                        2,
                                        null,
                                        PriceTimetable.read(sample.hourly())))
                                .rows()
                                .get(),
                        OutputStream.nullOutputStream()));
    }

    private static Market market(ClusterProblem problem) {
        return Preparation.withDeadlines(
                Market.of(problem.instance().scenario()),
                Limits.NONE,
                Duration.ofDays(1).toMillis());
    }

    private static Operation onCluster(
            String name, Function<Sample, List<String>> command, BiConsumer<Sample, ClusterProblem> calls) {
        return new Operation(
                name,
                ClusterProblem.KIND,
                command,
                (sample, problem) -> calls.accept(sample, (ClusterProblem) problem));
    }

    private static List<Operation> commands() {
        return List.of(
                onCluster(
                        "generate",
                        sample -> words(
                                "generate",
                                sample.family(),
                                "--seed",
                                sample.seed(),
                                "--set",
                                sample.knobs().entrySet().stream()
                                        .map(Object::toString)
                                        .collect(Collectors.joining(",")),
                                "-o",
                                sample.output()),
                        (sample, problem) -> sample.generate(sample.output())),
                onCluster(
                        "import",
                        sample -> words("import", sample.history(), "--cluster", sample.file(), "-o", sample.output()),
                        (sample, problem) -> ScenarioWriter.write(
                                Importers.read(
                                                List.of(sample.history()),
                                                null,
                                                ImportOptions.onto(problem.instance()
                                                        .scenario()
                                                        .cluster()))
                                        .scenario(),
                                sample.output())),
                onCluster(
                        "check",
                        sample -> words("check", sample.file(), sample.plan()),
                        (sample, problem) -> sample.read().check(sample.plan())),
                onCluster(
                        "check --html",
                        sample -> words("check", sample.file(), sample.plan(), "--html", sample.output()),
                        (sample, problem) -> {
                            Plan plan = ResultDocument.readSolution(
                                    sample.plan(), Loaded.of(problem).codec());
                            PlanPage.of("plan", problem, plan, problem.check(plan))
                                    .write(sample.output());
                        }),
                onCluster(
                        "simulate",
                        sample -> words("simulate", sample.file(), "--noise", "20%", "--failures", "1%", "--runs", 4),
                        (sample, problem) -> Distribution.of(
                                problem, Schedulers.named(Schedulers.DEFAULT), DISTURBED, 4, Settings.ofEffort(0))),
                onCluster(
                        "simulate --plan",
                        sample -> words(
                                "simulate",
                                sample.file(),
                                "--plan",
                                sample.plan(),
                                "--noise",
                                "20%",
                                "--failures",
                                "1%"),
                        (sample, problem) -> Scheduler.replaying(ResultDocument.readSolution(
                                        sample.plan(), Loaded.of(problem).codec()))
                                .under(DISTURBED)
                                .solve(problem, Settings.ofEffort(0))),
                onCluster(
                        "size",
                        sample -> words("size", sample.file(), "--within", "1d", "--time", searchTime()),
                        (sample, problem) -> new Sizer(
                                        market(problem), Schedulers.DEFAULT, Headroom.NONE, Settings.ofTime(SEARCH))
                                .cheapest(true)),
                onCluster(
                        "extract",
                        sample -> words("extract", sample.file(), "--as", FlowShopProblem.KIND, "-o", sample.output()),
                        (sample, problem) ->
                                Solvers.method(FlowShopProblem.KIND, null).extract(problem.instance())),
                onCluster(
                        "compare",
                        sample -> words(
                                "compare",
                                sample.file(),
                                "--solvers",
                                "list,fair",
                                "--time",
                                searchTime(),
                                "--threads",
                                1),
                        (sample, problem) -> {
                            Experiment experiment = new Experiment(
                                    Subject.read(sample.file(), ReadOptions.DEFAULT),
                                    List.of("list", "fair"),
                                    List.of(1L),
                                    new Budget(SEARCH, null, 1),
                                    Map.of());
                            try (Workforce workforce =
                                    new Processes(Runtime.getRuntime().availableProcessors())) {
                                new Grid(experiment, null, null).run(workforce, () -> {});
                            }
                        }));
    }
}
