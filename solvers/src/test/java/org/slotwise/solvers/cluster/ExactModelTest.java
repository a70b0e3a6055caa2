package org.slotwise.solvers.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;

import com.google.ortools.sat.CpSolverStatus;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.slotwise.heuristics.cluster.ClusterSolver;
import org.slotwise.heuristics.cluster.ListSolver;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.bound.Obstacles;
import org.slotwise.model.cluster.fixtures.BruteForce;
import org.slotwise.model.cluster.fixtures.RandomScenarios;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;

class ExactModelTest {
    private static final int SCENARIOS = 300;

    /** The model alone, with no plan to start from and no bound to lean on. */
    @ParameterizedTest
    @EnumSource(Objective.class)
    void equalsBruteForce(Objective objective) {
        int solved = 0;
        int refuted = 0;
        for (int seed = 0; seed < SCENARIOS; seed++) {
            Instance instance = new Instance(RandomScenarios.tiny(seed, objective));
            OptionalDouble optimum = BruteForce.optimum(instance, objective);
            if (Obstacles.find(instance).isPresent()) {
                assertThat(optimum).as("seed %d", seed).isEmpty();
                continue;
            }
            ClusterProblem problem = new ClusterProblem(instance, objective);
            SearchSpace space = new SearchSpace(problem, new Analysis(instance));
            List<Schedule> found = new ArrayList<>();
            ExactModel.Finding finding = ExactModel.solve(
                    space, null, BigInteger.ZERO, Meter.start(Settings.ofEffort(100_000_000)), 1, seed, found::add);
            assertThat(finding.status())
                    .as("seed %d", seed)
                    .isEqualTo(optimum.isPresent() ? CpSolverStatus.OPTIMAL : CpSolverStatus.INFEASIBLE);
            if (optimum.isEmpty()) {
                refuted++;
                continue;
            }
            solved++;
            Plan plan = found.get(found.size() - 1).toPlan(instance);
            Answer<Plan> answer = Answer.checked(
                    problem, new Outcome.Found<>(plan, problem.scoring().value(finding.bound())));
            assertThat(answer.status()).as("seed %d", seed).isEqualTo(Status.OPTIMAL);
            assertThat(answer.bound().doubleValue())
                    .as("seed %d", seed)
                    .isCloseTo(optimum.getAsDouble(), within(1e-9 * optimum.getAsDouble()));
        }
        assertThat(solved).isGreaterThan(SCENARIOS / 2);
        assertThat(refuted > 0 || !objective.enforcesDeadlines()).isTrue();
    }

    @Test
    void aRefutationIsCutDownToTheJobsAndTheResourceAtFault() {
        // Together x and y need less memory-time than there is, but they cannot run side by side.
        Instance instance = instance(
                cluster(server("n", 4).memory(10)),
                job("bystander", stage("s", 5)).deadline(50_000),
                job("x", stage("s", 10).memory(6)).deadline(15_000),
                job("y", stage("s", 10).memory(6)).deadline(15_000));
        Result<Plan> result =
                new AutoSolver().solve(new ClusterProblem(instance, Objective.MAKESPAN), Settings.ofEffort(1_000_000));
        assertThat(result.status()).isEqualTo(Status.INFEASIBLE);
        assertThat(result.answer().reason()).startsWith("jobs x, y cannot").endsWith("for want of memory");
    }

    @Test
    void costCanRewardALaterStart() {
        Instance instance = instance(
                cluster(server("n", 1).price(new BigDecimal(3600))),
                job("early", stage("s", 10)).deadline(95_000),
                job("late", stage("s", 10)).release(100_000));
        Result<Plan> result =
                new CpSatSolver().solve(new ClusterProblem(instance, Objective.COST), Settings.ofEffort(1_000_000));
        assertThat(result.status()).isEqualTo(Status.OPTIMAL);
        assertThat(result.value().orElseThrow()).isEqualByComparingTo("25");
    }

    @Test
    void weightsTooFineForTheSolverStillGiveAValidBound() {
        Instance instance = instance(
                cluster(server("n", 2)),
                job("a", stage("s", 30_001, 7)).weight(new BigDecimal("1.234567890123456789")),
                job("b", stage("s", 20_003, 20_000)),
                job("c", stage("s", 11).millicores(2000)));
        Result<Plan> result =
                new CpSatSolver().solve(new ClusterProblem(instance, Objective.RESPONSE), Settings.ofEffort(1_000_000));
        assertThat(result.bound().orElseThrow().doubleValue())
                .isCloseTo(result.value().orElseThrow().doubleValue(), within(0.01));
    }

    @Test
    void aModelTooLargeIsRefusedBeforeItIsBuilt() {
        Instance instance = new Instance(RandomScenarios.sized(1, 3000, 100));
        Result<Plan> result =
                new CpSatSolver().solve(new ClusterProblem(instance, Objective.MISSES), Settings.ofEffort(1));
        assertThat(result.status()).isEqualTo(Status.UNKNOWN);
        assertThat(result.answer().reason()).contains("at most", "auto");
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void neighbourhoodsImproveTheListScheduleAndProveNothing(Objective objective) {
        ClusterSolver neighbourhoods = new ClusterSolver() {
            @Override
            public String name() {
                return "neighbourhoods";
            }

            @Override
            public String description() {
                return name();
            }

            @Override
            protected void improve(Search<SearchSpace, Schedule> search) {
                search.round(1, thread -> Neighbourhoods::search);
            }
        };
        int improved = 0;
        for (int seed = 0; seed < 6; seed++) {
            ClusterProblem problem = new ClusterProblem(RandomScenarios.sized(seed, 120, 1), objective);
            Settings settings = Settings.ofEffort(40_000).withThreads(1);
            Result<Plan> before = new ListSolver().solve(problem, settings);
            Result<Plan> after = neighbourhoods.solve(problem, settings);
            if (before.status() == Status.FEASIBLE) {
                assertThat(after.bound()).isEqualTo(before.bound());
                assertThat(after.value().orElseThrow())
                        .isLessThanOrEqualTo(before.value().orElseThrow());
                improved += after.value().equals(before.value()) ? 0 : 1;
            }
        }
        assertThat(improved > 0 || !objective.enforcesDeadlines()).isTrue();
    }
}
