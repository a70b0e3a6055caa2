package org.slotwise.model.cluster.bound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.slotwise.model.cluster.fixtures.Sketch.MB;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;
import static org.slotwise.model.cluster.fixtures.Sketch.tier;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Scoring;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;

class LowerBoundTest {
    private static double bound(Instance instance, Objective objective) {
        Scoring scoring = new Scoring(instance, objective);
        return scoring.value(LowerBound.of(new Analysis(instance), scoring)).doubleValue();
    }

    private static Stage.Builder alike(int tasks, long seconds) {
        return Stage.builder().name("s").tasks(tasks).work(PerTask.all(1000 * seconds));
    }

    @Test
    void workCountsFromItsRelease() {
        Instance instance = instance(
                cluster(server("n", 1)),
                job("a", stage("s", 1)),
                job("b", stage("s", 5)).release(10_000),
                job("c", stage("s", 7)).release(10_000));
        assertThat(bound(instance, Objective.MAKESPAN)).isEqualTo(22);
    }

    @Test
    void memoryCanBindBeforeCores() {
        Instance instance = instance(
                cluster(server("n", 16).memory(8)),
                job("a", alike(2, 10).memory(4)),
                job("b", alike(4, 10).memory(2)));
        assertThat(bound(instance, Objective.MAKESPAN)).isEqualTo(20);
    }

    @Test
    void wavesAreWhole() {
        assertThat(bound(
                        instance(
                                cluster(server("n", 4)),
                                job("a", alike(9, 7).fixed(PerTask.all(1))),
                                job("b", stage("s", 1))),
                        Objective.MAKESPAN))
                .isEqualTo(21.003);
    }

    @Test
    void theLpSeesWhichGroupSuitsWhichWork() {
        // Job a is 10 s on x, and jobs b and c 10 s on y; elsewhere each is four times slower. The LP moves a fifth of
        // b to x.
        Map<String, Speed> onX = Map.of("x", Speed.of(4));
        Map<String, Speed> onY = Map.of("y", Speed.of(4));
        Instance instance = instance(
                cluster(server("x", 1), server("y", 1)),
                job("a", alike(40, 1).speeds(onX)),
                job("b", alike(40, 1).speeds(onY)),
                job("c", alike(40, 1).speeds(onY)));
        assertThat(bound(instance, Objective.MAKESPAN)).isEqualTo(18);
    }

    @Test
    void aShuffleTooWideForOneNodeMustCrossTheNetwork() {
        Cluster cluster = cluster(1, 1, server("n", 1).count(new Count.Fixed(10)));
        Instance instance =
                instance(cluster, job("a", alike(100, 10), stage("reduce", 0).shuffle(PerTask.all(10 * MB))));
        // The optimum is 109: ten waves, and nine tenths of the shuffle.
        assertThat(bound(instance, Objective.MAKESPAN)).isBetween(108.0, 109.0);
        assertThat(bound(instance, Objective.RESPONSE)).isBetween(108.0, 109.0);
    }

    @Test
    void jobsThatShareACoreWaitForOneAnother() {
        Job.Builder[] jobs = {
            job("a", stage("s", 1)).deadline(3000),
            job("b", stage("s", 2)).deadline(3000),
            job("c", stage("s", 3)).deadline(3000)
        };
        Instance instance = instance(cluster(server("n", 1)), jobs);
        assertThat(bound(instance, Objective.TARDINESS)).isEqualTo(3);
        assertThat(bound(instance, Objective.MISSES)).isEqualTo(1);
        assertThat(bound(instance, Objective.RESPONSE)).isCloseTo(10 / 3.0, within(1e-9));
    }

    @Test
    void aDeadlineForcesWorkOntoDearerServers() {
        Cluster cluster = cluster(
                server("cheap", 1).price(new BigDecimal(3600)),
                server("dear", 1).price(new BigDecimal(36_000)));
        assertThat(bound(instance(cluster, job("a", alike(30, 1)).deadline(20_000)), Objective.COST))
                .isBetween(118.0, 120.0);
        assertThat(bound(instance(cluster, job("a", alike(30, 1))), Objective.COST))
                .isEqualTo(30);
    }

    @Test
    void aConflictNamesFewJobsAndTheScarceResource() {
        Instance instance = instance(
                cluster(server("n", 8).memory(4)),
                job("small", stage("s", 1).memory(1)).deadline(100_000),
                job("x", stage("s", 60).memory(4)).deadline(100_000),
                job("y", stage("s", 60).memory(4)).deadline(100_000));
        assertThat(new DeadlineConflicts(new Analysis(instance))
                        .find()
                        .orElseThrow()
                        .describe(instance.jobs()))
                .isEqualTo(
                        "jobs x, y cannot all meet their deadlines: between 0s and 100s they need all memory for 120s");
    }

    @Test
    void outputKeptForGoodMustFitAllTiers() {
        Cluster cluster = cluster(server("n", 1).storage(List.of(tier("disk", 10 * MB, 1, 1))));
        assertThat(Obstacles.find(instance(cluster, job("a", alike(3, 1).output(PerTask.all(4 * MB))))))
                .get()
                .asString()
                .contains("short by 2MB");
        assertThat(Obstacles.find(instance(
                        cluster, job("a", alike(3, 1).output(PerTask.all(4 * MB)), stage("last", 1)))))
                .isEmpty();
    }
}
