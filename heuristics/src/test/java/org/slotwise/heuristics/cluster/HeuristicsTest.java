package org.slotwise.heuristics.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.model.cluster.fixtures.Sketch.MB;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;
import static org.slotwise.model.cluster.fixtures.Sketch.tier;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.slotwise.heuristics.cluster.anneal.QueueAnnealer;
import org.slotwise.heuristics.cluster.build.BalancedBuilder;
import org.slotwise.heuristics.cluster.build.JobReinsertion;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.build.RecipeSearch;
import org.slotwise.heuristics.cluster.build.Recipes;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.fixtures.RandomScenarios;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Checker;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;

class HeuristicsTest {
    private static SearchSpace space(Instance instance, Objective objective) {
        return new SearchSpace(new ClusterProblem(instance, objective), new Analysis(instance));
    }

    private static Schedule first(SearchSpace space) {
        return new ListScheduler(space).build(new Recipes(space).standard()).orElseThrow();
    }

    /** The checker finds no fault, and a full recomputation gives the score. */
    private static void assertSound(SearchSpace space, Schedule schedule) {
        Plan plan = schedule.toPlan(space.instance());
        assertThat(Checker.check(plan)).isEmpty();
        assertThat(schedule.score().units())
                .isEqualTo(space.problem().scoring().units(plan).doubleValue());
    }

    private static Meter steps(long count) {
        return Meter.start(Settings.ofEffort(count));
    }

    @Property(tries = 120, seed = "1")
    void everySearchOffersOnlySoundSchedules(@ForAll long seed, @ForAll Objective objective) {
        SearchSpace space = space(new Instance(RandomScenarios.sized(seed, 80, 1 + Math.floorMod(seed, 3))), objective);
        Schedule from = first(space);
        SplittableRandom random = new SplittableRandom(seed);
        Consumer<Schedule> checked = schedule -> assertSound(space, schedule);
        checked.accept(from);
        new RecipeSearch(space, checked).run(steps(2000), random);
        BalancedBuilder.build(space, from, steps(2000), random).ifPresent(checked);
        QueueAnnealer.improve(space, from, 0.5, 0.01, steps(6000), random, checked);
        if (objective.sumsJobs()) {
            JobReinsertion.improve(space, from, steps(3000), random, checked);
        }
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void localSearchBeatsTheListSchedule(Objective objective) {
        List<Job> jobs = RandomScenarios.sized(4, 200, 1).jobs().stream()
                .map(j -> new Job(
                        j.name(),
                        j.release(),
                        objective.enforcesDeadlines() ? Limits.NONE : j.release() + 15_000,
                        j.period(),
                        j.weight(),
                        null,
                        null,
                        j.storage(),
                        j.after(),
                        j.stages()))
                .toList();
        ClusterProblem problem =
                new ClusterProblem(new Scenario(RandomScenarios.sized(4, 200, 1).cluster(), jobs), objective);
        Settings settings = Settings.ofEffort(100_000).withThreads(2);
        assertThat(new LocalSearchSolver().solve(problem, settings).value().orElseThrow())
                .isLessThan(new ListSolver().solve(problem, settings).value().orElseThrow());
    }

    @Test
    void aLargeClusterIsFilledEvenlyWithoutTryingEveryNode() {
        Random random = new Random(1);
        Stage.Builder wide = Stage.builder()
                .name("s")
                .memory(3)
                .work(PerTask.each(random.longs(40_000, 1000, 60_000).toArray()));
        Instance instance = instance(
                cluster(
                        server("a", 8).count(new Count.Fixed(300)).memory(12),
                        server("b", 4).count(new Count.Fixed(200)).speed(Speed.of(2))),
                job("j", wide));
        Result<Plan> result =
                new ListSolver().solve(new ClusterProblem(instance, Objective.MAKESPAN), Settings.ofEffort(1));
        assertThat(result.value().orElseThrow().doubleValue())
                .isLessThan(1.01 * result.bound().orElseThrow().doubleValue());
    }

    @Test
    void theListRuleStartsTheLongestChainFirstAndFollowsTheData() {
        Cluster cluster = cluster(
                1,
                1,
                server("n", 1)
                        .count(new Count.Fixed(2))
                        .storage(List.of(tier("disk", Limits.NONE, 100, 1), tier("ssd", Limits.NONE, 100, 100))));
        Blocks onSecond = new Blocks.Listed(List.of(List.of(new Blocks.Replica("n-2", "disk"))));
        Instance instance = instance(
                cluster,
                job("short", stage("s", 5, 5)),
                job(
                        "chain",
                        stage("read", 1)
                                .input(PerTask.all(100 * MB))
                                .output(PerTask.all(100 * MB))
                                .blocks(onSecond),
                        stage("rest", 9)));
        assertThat(first(space(instance, Objective.MAKESPAN)).toPlan(instance).attempts())
                .contains(new Plan.Attempt("chain", "read", 0, "n-2", "ssd", 0, 3000, false));
    }

    @Property(tries = 10, seed = "2")
    void aPerfectScheduleOfAFewDozenTasksIsFoundAgain(@ForAll long seed) {
        Random random = new Random(seed);
        List<Job.Builder> jobs = new ArrayList<>();
        for (int speed : new int[] {1, 1, 2, 2, 4, 4}) {
            long[] cuts = LongStream.concat(random.longs(3, 1, 500), LongStream.of(0, 500))
                    .sorted()
                    .toArray();
            LongUnaryOperator work = i -> speed * (cuts[(int) i + 1] - cuts[(int) i]);
            jobs.add(job("a" + jobs.size(), stage("map", work.applyAsLong(0)), stage("reduce", work.applyAsLong(2))));
            jobs.add(job("b" + jobs.size(), stage("map", work.applyAsLong(1), work.applyAsLong(3)))
                    .release(500 * cuts[1]));
        }
        Cluster cluster = cluster(
                server("x", 2),
                server("y", 2).speed(Speed.of(2)),
                server("z", 2).speed(Speed.of(4)));
        List<Job> built = jobs.stream().map(Job.Builder::build).toList();
        Result<Plan> result = new LocalSearchSolver()
                .solve(
                        new ClusterProblem(new Scenario(cluster, built), Objective.MAKESPAN),
                        Settings.ofEffort(2_000_000).withThreads(1));
        assertThat(result.value().orElseThrow()).isEqualByComparingTo("500");
    }

    @Property(tries = 20, seed = "3")
    void aTaskThatFitsOnlyBesideItsSupplierIsNeverLeftBehind(@ForAll long seed) {
        // The reduce has no slot anywhere, so it must take no time, and so must fetch from its own node.
        Cluster cluster =
                cluster(1000, 1000, server("n", 1).count(new Count.Fixed(3)).slots(Map.of("reduce", 0)));
        SearchSpace space = space(
                instance(
                        cluster,
                        job("a", stage("map", 9), stage("reduce", 0).shuffle(PerTask.all(1))),
                        job("b", stage("s", 5, 4, 3, 2))),
                Objective.MAKESPAN);
        assertSound(space, first(space));
        BalancedBuilder.build(space, first(space), steps(500), new SplittableRandom(seed))
                .ifPresent(schedule -> assertSound(space, schedule));
    }

    @Test
    void amountsTooFineToPackAreRoundedToTheSafeSide() {
        Random random = new Random(1);
        long big = (1L << 40) + 1;
        Job.Builder[] jobs = IntStream.range(0, 60)
                .mapToObj(i -> job(
                                "j" + i,
                                stage("s", 1 + random.nextInt(9))
                                        .memory(i == 0 ? big : random.nextLong(big / 2))
                                        .millicores(1 + random.nextInt(2000)),
                                stage("t", 1).shuffle(PerTask.all(random.nextLong(big))))
                        .storage("ssd"))
                .toArray(Job.Builder[]::new);
        SearchSpace space = space(
                instance(cluster(server("n", 8).memory(big).storage(List.of(tier("ssd", big, 1, 1)))), jobs),
                Objective.MAKESPAN);
        assertThat(space.packing().isExact()).isFalse();
        assertSound(space, first(space));
        QueueAnnealer.improve(
                space,
                first(space),
                0.5,
                0.01,
                steps(20_000),
                new SplittableRandom(1),
                schedule -> assertSound(space, schedule));
    }
}
