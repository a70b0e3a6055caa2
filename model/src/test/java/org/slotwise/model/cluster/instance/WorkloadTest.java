package org.slotwise.model.cluster.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;

class WorkloadTest {
    private final Cluster one = cluster(server("n", 1));

    private static List<String> after(Instance instance, String job) {
        JobGraph jobs = instance.jobs();
        return Arrays.stream(jobs.after(jobs.names().require(job)))
                .mapToObj(jobs.names()::get)
                .toList();
    }

    @Test
    void copiesShiftReleaseAndDeadline() {
        JobGraph jobs = instance(
                        one, job("etl", stage("s", 1)).release(10).deadline(30).period(new Job.Period(100, 2)))
                .jobs();
        int second = jobs.names().require("etl#2");
        assertThat(jobs.release(second)).isEqualTo(110);
        assertThat(jobs.deadline(second)).isEqualTo(130);
    }

    @Test
    void afterAPeriodicJobMeansTheCopiesThatMatch() {
        Instance instance = instance(
                one,
                job("hourly", stage("s", 1)).period(new Job.Period(10, 4)),
                job("paired", stage("s", 1)).period(new Job.Period(10, 4)).after(List.of("hourly")),
                job("slower", stage("s", 1))
                        .release(10)
                        .period(new Job.Period(20, 2))
                        .after(List.of("hourly")),
                job("once", stage("s", 1)).after(List.of("hourly")),
                job("named", stage("s", 1)).after(List.of("hourly#2")));
        assertThat(after(instance, "paired#3")).containsExactly("hourly#3");
        assertThat(after(instance, "slower#2")).containsExactly("hourly#3", "hourly#4");
        assertThat(after(instance, "once")).hasSize(4);
        assertThat(after(instance, "named")).containsExactly("hourly#2");
    }

    @Test
    void aStageMayFollowOneListedLater() {
        Workload workload = instance(
                        one,
                        job(
                                "a",
                                stage("late", 1).after(List.of("early")),
                                stage("early", 1).after(List.of())))
                .workload();
        assertThat(workload.spec(0).name()).isEqualTo("early");
        assertThat(List.of(workload.kind(0), workload.kind(1))).containsExactly("map", "reduce");
    }

    @Test
    void aStageCannotReadOneThatItDoesNotFollow() {
        assertThatThrownBy(() -> instance(
                        one,
                        job("a", stage("x", 1), stage("y", 1).after(List.of()).reads(List.of("x")))))
                .hasMessageContaining("'y' reads 'x', which it does not follow");
    }

    @Test
    void aDeepChainNeedsNoDeepStack() {
        int depth = 30_000;
        Job.Builder[] chain = IntStream.range(0, depth)
                .mapToObj(i -> job("j" + i, stage("s", 1)).after(i + 1 < depth ? List.of("j" + (i + 1)) : List.of()))
                .toArray(Job.Builder[]::new);
        assertThat(instance(one, chain).jobs().names().get(depth - 1)).isEqualTo("j0");
    }
}
