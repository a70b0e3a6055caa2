package org.slotwise.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.fixtures.BruteForce;
import org.slotwise.model.cluster.fixtures.RandomScenarios;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.solve.Status;

/** What every solver of the cluster problem promises. */
class ClusterContractTest {

    static Stream<String> solvers() {
        return Solvers.all().stream()
                .filter(solver -> solver.kind().equals(ClusterProblem.KIND))
                .map(Solver::name);
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void boundAndValueEncloseTheBruteForceOptimum(Objective objective) {
        for (int seed : Differential.seeds(1, 200, 1000)) {
            ClusterProblem problem = new ClusterProblem(RandomScenarios.tiny(seed, objective), objective);
            OptionalDouble optimum = BruteForce.optimum(problem.instance(), objective);
            for (String solver : solvers().toList()) {
                boolean exact = solver.equals("cpsat") || solver.equals("auto");
                if (!exact && !solver.equals("local-search") && !Differential.includes(solver, seed)) {
                    continue;
                }
                long effort = exact ? 10_000_000 : 1000;
                Result<Plan> result =
                        Solvers.solve(problem, solver, Settings.ofEffort(effort).withThreads(1));
                String run =
                        solver + " on seed " + seed + ": " + result.answer().reason();
                if (optimum.isEmpty()) {
                    assertThat(result.status())
                            .as(run)
                            .isIn(
                                    exact
                                            ? EnumSet.of(Status.INFEASIBLE)
                                            : EnumSet.of(Status.INFEASIBLE, Status.LATE, Status.UNKNOWN));
                    assertConflictIsReal(problem, result, run);
                    continue;
                }
                assertThat(result.status())
                        .as(run)
                        .isIn(exact ? EnumSet.of(Status.OPTIMAL) : EnumSet.complementOf(EnumSet.of(Status.INFEASIBLE)));
                result.bound()
                        .ifPresent(bound -> assertThat(bound.doubleValue())
                                .as(run)
                                .isLessThanOrEqualTo(optimum.getAsDouble() * (1 + 1e-9)));
                if (result.answer() instanceof Answer.Solved<Plan> solved) {
                    assertThat(solved.value().doubleValue())
                            .as(run)
                            .isGreaterThanOrEqualTo(optimum.getAsDouble() * (1 - 1e-9));
                }
            }
        }
    }

    /** The jobs that the reason names have no plan even if all other deadlines are dropped. */
    private static void assertConflictIsReal(ClusterProblem problem, Result<Plan> result, String run) {
        if (result.status() == Status.INFEASIBLE) {
            List<String> words = List.of(result.answer().reason().split(",? "));
            Names jobs = problem.instance().jobs().names();
            assertThat(BruteForce.optimum(problem.instance(), Objective.MAKESPAN, job -> words.contains(jobs.get(job))))
                    .as(run)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void theSameEffortGivesTheSamePlan(String solver) {
        for (Objective objective : Objective.values()) {
            ClusterProblem problem =
                    new ClusterProblem(RandomScenarios.sized(objective.key().length(), 30, 1), objective);
            Supplier<Optional<List<Plan.Attempt>>> run = () -> Solvers.solve(
                            problem, solver, Settings.ofEffort(30_000).withThreads(3))
                    .solution()
                    .map(plan -> plan.attempts().toList());
            assertThat(run.get()).isPresent().isEqualTo(run.get());
        }
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void aStoppedRunReturnsItsBestPlanSoFar(String solver) {
        ClusterProblem problem = new ClusterProblem(RandomScenarios.sized(5, 150, 2), Objective.RESPONSE);
        List<Progress> reports = new ArrayList<>();
        Settings settings = Settings.ofTime(Duration.ofDays(1)).withListener(reports::add);
        CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS).execute(settings.stop()::raise);
        Result<Plan> result = Solvers.solve(problem, solver, settings);
        assertThat(result.solution()).isPresent();
        if (reports.isEmpty()) {
            return;
        }
        assertThat(result.value().orElseThrow().doubleValue())
                .isCloseTo(reports.get(reports.size() - 1).value(), within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void noJobsTakeNoTime(String solver) {
        Scenario empty = new Scenario(RandomScenarios.tiny(1).cluster(), List.of());
        for (Objective objective : Objective.values()) {
            Result<Plan> result = Solvers.solve(new ClusterProblem(empty, objective), solver, Settings.ofEffort(100));
            assertThat(result.status()).isEqualTo(Status.OPTIMAL);
            assertThat(result.value().orElseThrow()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ga", "aco", "optaplanner"})
    void eachEngineBeatsTheListSchedule(String solver) {
        for (Objective objective : List.of(Objective.MAKESPAN, Objective.RESPONSE, Objective.COST)) {
            ClusterProblem problem = new ClusterProblem(RandomScenarios.sized(5, 150, 1), objective);
            Settings settings = Settings.ofEffort(40_000).withThreads(1);
            assertThat(Solvers.solve(problem, solver, settings).value().orElseThrow())
                    .isLessThan(Solvers.solve(problem, "list", settings).value().orElseThrow());
        }
    }

    @Test
    void theFrontTradesOneObjectiveForTheOther() {
        ClusterProblem problem = ClusterProblem.tradeOff(
                new Instance(RandomScenarios.sized(5, 150, 1)), Objective.MAKESPAN, Objective.COST);
        List<Answer.Point<Plan>> front =
                Solvers.solve(problem, "nsga2", Settings.ofEffort(60_000)).front();
        assertThat(front).hasSizeGreaterThan(2);
        assertThat(front.stream().map(Answer.Point::value))
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(front.stream().map(point -> -point.metrics().get("cost").doubleValue()))
                .doesNotHaveDuplicates()
                .isSorted();
        assertThatThrownBy(() -> Solvers.solve(problem, Settings.ofEffort(1))).hasMessageContaining("nsga2");
    }
}
