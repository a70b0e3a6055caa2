package org.slotwise.model.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.slotwise.model.Verdict;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Power;

class ScoringTest {
    private final Instance instance = instance(
            cluster(server("n", 4)
                    .count(new Count.Fixed(2))
                    .reservedMillicores(1000)
                    .price(new BigDecimal("0.5"))
                    .power(new Power(BigDecimal.valueOf(100), BigDecimal.valueOf(300)))),
            job(
                            "a",
                            stage("map", 3600).output(PerTask.all(70)),
                            stage("reduce", 3600).output(PerTask.all(5)))
                    .deadline(7_000_000)
                    .weight(new BigDecimal("1.5")),
            job("b", stage("map", 3600).millicores(2000).output(PerTask.all(20)))
                    .release(3_600_000)
                    .weight(new BigDecimal("0.5")));

    private Plan.Builder firstJob() {
        return Plan.builder(instance).add(0, 0, 0, 3_600_000).add(1, 0, 3_600_000, 7_200_000);
    }

    @Test
    void everyObjectiveMatchesItsDefinition() {
        Plan plan = firstJob()
                .add(2, 1, Fleet.NO_TIER, 3_600_000, 5_400_000, true)
                .add(2, 1, 7_200_000, 10_800_000)
                .build();
        // Each node spans two hours. Cores in use: 2 hours of one, and 1.5 hours of two, out of four.
        assertThat(PlanMetrics.of(plan))
                .containsEntry("makespan", new BigDecimal("10800"))
                .containsEntry("response", new BigDecimal("7200"))
                .containsEntry("tardiness", new BigDecimal("300"))
                .containsEntry("misses", new BigDecimal("1.5"))
                .containsEntry("cost", new BigDecimal("2"))
                .containsEntry("energy", new BigDecimal("0.65"))
                .containsEntry("peak_kept_bytes", 70L);
    }

    @Test
    void aRejectionIsAMissAndOtherwiseLate() {
        Plan plan = firstJob().reject("b").build();
        assertThat(new ClusterProblem(instance, Objective.MISSES).check(plan))
                .isInstanceOfSatisfying(Verdict.Valid.class, valid -> {
                    assertThat(valid.value()).isEqualByComparingTo("2");
                    assertThat(valid.lateness()).isNull();
                });
        assertThat(new ClusterProblem(instance, Objective.TARDINESS).check(plan))
                .isInstanceOfSatisfying(
                        Verdict.Valid.class,
                        valid -> assertThat(valid.lateness()).isEqualTo("b is rejected"));
    }

    @Test
    void costAndEnergyRefuseAServerWithoutTheirFigures() {
        Instance bare = instance(cluster(server("n", 1)), job("a", stage("s", 1)));
        assertThatThrownBy(() -> new Scoring(bare, Objective.COST)).hasMessageContaining("'n' has no 'price'");
        assertThatThrownBy(() -> new Scoring(bare, Objective.ENERGY)).hasMessageContaining("'n' has no 'power'");
    }
}
