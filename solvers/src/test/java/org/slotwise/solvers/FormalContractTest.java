package org.slotwise.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.solve.Status;
import org.slotwise.model.workflow.WorkflowProblem;

/** What every solver of a formal problem promises, against brute force on tiny instances. */
class FormalContractTest {
    private static final int INSTANCES = 120;
    private static final Set<String> EXACT = Set.of("auto", "jv", "hungarian", "ortools", "dp", "cpsat", "beam");

    /** The optimum is null if there is no solution. */
    private static <S> void assertContract(Problem<S> problem, BigDecimal optimum, int seed) {
        for (Solver<Problem<S>, S> solver : Solvers.of(problem)) {
            boolean exact = EXACT.contains(solver.name());
            if (solver.name().equals("optaplanner") && !Differential.includes(solver.name(), seed)) {
                continue;
            }
            Result<S> result = solver.solve(
                    problem,
                    Settings.ofEffort(exact ? 50_000_000 : 1500).withThreads(1).withSeed(seed));
            String run =
                    solver.name() + " on seed " + seed + ": " + result.answer().reason();
            boolean refused = result.status() == Status.UNKNOWN
                    && result.answer().reason().contains("use the solver");
            if (optimum == null) {
                assertThat(result.status())
                        .as(run)
                        .isIn(exact ? EnumSet.of(Status.INFEASIBLE) : EnumSet.of(Status.INFEASIBLE, Status.UNKNOWN));
                continue;
            }
            int sense = problem.maximises() ? -1 : 1;
            assertThat(result.status()).as(run).isNotEqualTo(Status.INFEASIBLE);
            result.bound()
                    .ifPresent(bound ->
                            assertThat(sense * bound.compareTo(optimum)).as(run).isNotPositive());
            result.value()
                    .ifPresent(value ->
                            assertThat(sense * value.compareTo(optimum)).as(run).isNotNegative());
            if (exact && !refused) {
                assertThat(result.status()).as(run).isEqualTo(Status.OPTIMAL);
            }
        }
    }

    @Test
    void matchingAgreesWithBruteForce() {
        for (int seed : Differential.seeds(3, INSTANCES, 0)) {
            MatchingProblem problem = TinyProblems.matching(seed);
            assertContract(problem, TinyProblems.optimum(problem), seed);
        }
    }

    @Test
    void costsOfBothSignsBesideAForbiddenPairAreMatched() {
        MatchingProblem problem = MatchingProblem.dense(Scaled.of(new long[] {3, -3, Scaled.ABSENT, 2}), 2);
        assertThat(Solvers.solve(problem, "ortools", Settings.ofEffort(1000)).value())
                .contains(BigDecimal.valueOf(5));
    }

    @Test
    void knapsackAgreesWithBruteForce() {
        for (int seed : Differential.seeds(1, INSTANCES, 0)) {
            KnapsackProblem problem = TinyProblems.knapsack(seed, 1);
            assertContract(problem, TinyProblems.optimum(problem), seed);
        }
    }

    @Test
    void packingAgreesWithBruteForce() {
        for (int seed : Differential.seeds(1, INSTANCES, 0)) {
            PackingProblem problem = TinyProblems.packing(seed, 1);
            assertContract(problem, TinyProblems.optimum(problem), seed);
        }
    }

    @Test
    void flowShopAgreesWithBruteForce() {
        for (int seed : Differential.seeds(1, INSTANCES, 0)) {
            FlowShopProblem problem = TinyProblems.flowShop(seed);
            assertContract(problem, TinyProblems.optimum(problem), seed);
            if (problem.stages() == 2) {
                assertThat(Solvers.solve(problem, "johnson", Settings.ofEffort(0))
                                .status())
                        .isEqualTo(Status.OPTIMAL);
            }
        }
    }

    @Test
    void workflowAgreesWithBruteForce() {
        for (int seed : Differential.seeds(2, INSTANCES, 0)) {
            WorkflowProblem problem = TinyProblems.workflow(seed);
            assertContract(problem, TinyProblems.optimum(problem), seed);
        }
    }

    /** Amounts near 2^57 that differ in their last digits, which no double can tell apart. */
    @Test
    void hugeAmountsNeverGiveAWrongAnswer() {
        for (int seed = 0; seed < INSTANCES / 6; seed++) {
            KnapsackProblem knapsack = TinyProblems.knapsack(seed, 1L << 52);
            PackingProblem packing = TinyProblems.packing(seed, 1L << 50);
            for (String solver : List.of("greedy", "dp", "cpsat", "ortools", "local-search", "ga")) {
                Result<Selection> result = Solvers.solve(
                        knapsack,
                        solver,
                        Settings.ofEffort(solver.equals("dp") ? 1_000_000 : 5000)
                                .withThreads(1));
                assertThat(result.bound().orElseThrow())
                        .as("%s on %d", solver, seed)
                        .isGreaterThanOrEqualTo(TinyProblems.optimum(knapsack));
                assertThat(solver.equals("dp") && knapsack.dimensions() == 1 && result.status() != Status.OPTIMAL)
                        .isFalse();
            }
            BigDecimal optimum = TinyProblems.optimum(packing);
            for (String solver : optimum == null
                    ? List.<String>of()
                    : List.of("ffd", "bfd", "cpsat", "column-generation", "local-search")) {
                Result<Packing> result =
                        Solvers.solve(packing, solver, Settings.ofEffort(5000).withThreads(1));
                assertThat(result.bound().orElseThrow())
                        .as("%s on %d", solver, seed)
                        .isLessThanOrEqualTo(optimum);
            }
        }
    }

    @Test
    void sumsNearTheEndOfALongAreRefused() {
        long big = 1L << 61;
        assertThatThrownBy(() ->
                        KnapsackProblem.of(Scaled.of(big, big, big, big, big), Scaled.of(1, 1, 1, 1, 1), Scaled.of(5)))
                .hasMessageContaining("2^61");
        assertThatThrownBy(() -> PackingProblem.of(Scaled.of(big, big, big, big, big), Scaled.of(big)))
                .hasMessageContaining("2^61");
        assertThatThrownBy(() -> MatchingProblem.dense(Scaled.of(big, 0, 0, -big), 2))
                .hasMessageContaining("2^61");
        assertThatThrownBy(() -> Scaled.builder().add(BigDecimal.valueOf(big)).add(new BigDecimal("0.5")))
                .hasMessageContaining("1 decimals");
    }

    static Stream<Arguments> searches() {
        return Stream.of(
                        MediumProblems.knapsack(),
                        MediumProblems.packing(),
                        MediumProblems.flowShop(),
                        MediumProblems.workflow(3),
                        MediumProblems.workflow(0))
                .flatMap(problem -> Stream.of("ga", "aco", "optaplanner", "local-search", "auto")
                        .map(solver -> Arguments.of(
                                problem,
                                solver.equals("local-search") && problem instanceof FlowShopProblem
                                        ? "iterated-greedy"
                                        : solver)));
    }

    @ParameterizedTest
    @MethodSource("searches")
    <S> void eachSearchBeatsTheGreedyRuleAndRepeats(Problem<S> problem, String solver) {
        Settings settings = Settings.ofEffort(60_000).withThreads(2);
        Result<S> result = Solvers.solve(problem, solver, settings);
        BigDecimal greedy = Solvers.solve(
                        problem,
                        Map.of("knapsack", "greedy", "packing", "ffd", "flowshop", "neh", "workflow", "heft")
                                .get(problem.kind()),
                        settings)
                .value()
                .orElseThrow();
        assertThat(result.value().orElseThrow().compareTo(greedy)).isEqualTo(problem.maximises() ? 1 : -1);
        assertThat(Solvers.solve(problem, solver, settings).solution()).isEqualTo(result.solution());
    }

    static Stream<Arguments> everySolver() {
        return Stream.of(
                        MediumProblems.knapsack(),
                        MediumProblems.packing(),
                        MediumProblems.flowShop(),
                        MediumProblems.workflow(3),
                        TinyProblems.classes(1),
                        MatchingProblem.dense(Scaled.of(1, 2, 3, 5), 2))
                .flatMap(problem -> Solvers.all().stream()
                        .filter(solver -> solver.kind().equals(problem.kind())
                                && !solver.name().equals("dp"))
                        .map(solver -> Arguments.of(problem, solver.name())));
    }

    @ParameterizedTest
    @MethodSource("everySolver")
    <S> void aStoppedRunReturnsASolution(Problem<S> problem, String solver) {
        Settings settings = Settings.ofTime(Duration.ofDays(1));
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(settings.stop()::raise);
        assertThat(Solvers.solve(problem, solver, settings).solution()).isPresent();
    }

    @Test
    void glopAndTheSimplexAgreeAndTheirDualsProveIt() {
        for (int seed : Differential.seeds(1, INSTANCES, 0)) {
            ClassesProblem problem = TinyProblems.classes(seed);
            Settings settings = Settings.ofEffort(3000);
            Result<Shares> glop = Solvers.solve(problem, "glop", settings);
            Result<Shares> simplex = Solvers.solve(problem, "simplex", settings);
            assertThat(List.of(glop.status(), simplex.status()))
                    .as("seed %d", seed)
                    .containsOnly(Status.OPTIMAL);
            assertThat(simplex.value()).as("seed %d", seed).isEqualTo(glop.value());
            Result<Shares> evolved = Solvers.solve(problem, "ga", settings);
            assertThat(glop.value().orElseThrow())
                    .isBetween(evolved.value().orElseThrow(), evolved.bound().orElseThrow());
        }
    }

    @Test
    void theClassesLpSendsEachClassWhereItHasTheEdge() {
        // io gets all of the disk server and 1/7 of the fast one: 6 + 3/7 = 45/7 for 3 arrivals, as cpu gets 30/7 for
        // 2.
        ClassesProblem problem = new ClassesProblem(
                List.of(new JobClass("io", 3, List.of(6.0, 3.0)), new JobClass("cpu", 2, List.of(1.0, 5.0))),
                List.of(new ClassesProblem.Server("disk", 1), new ClassesProblem.Server("fast", 1)));
        Result<Shares> result = Solvers.solve(problem, Settings.ofEffort(1));
        Shares shares = result.solution().orElseThrow();
        assertThat(result.value().orElseThrow()).isEqualByComparingTo("2.14285714");
        assertThat(problem.suggested(shares, 0)).containsExactly(0);
        assertThat(problem.serverPrice(shares.classPrices(), 0)).isCloseTo(10 / 7.0, within(1e-9));
        double even = Solvers.solve(problem, "ga", Settings.ofEffort(0))
                .value()
                .orElseThrow()
                .doubleValue();
        assertThat(Solvers.solve(problem, "ga", Settings.ofEffort(50_000))
                        .value()
                        .orElseThrow()
                        .doubleValue())
                .isGreaterThan(even)
                .isGreaterThan(2.1);
    }
}
