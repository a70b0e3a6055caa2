package org.slotwise.model.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;

class AnswerTest {
    private final ClusterProblem problem = new ClusterProblem(
            instance(cluster(server("n", 1)), job("a", stage("s", 5)).deadline(8000)), Objective.MAKESPAN);

    private Answer<Plan> answer(long start, long end, int bound) {
        Plan plan = Plan.builder(problem.instance()).add(0, 0, start, end).build();
        return Answer.checked(problem, new Outcome.Found<>(plan, BigDecimal.valueOf(bound)));
    }

    @Test
    void optimalMeansThatTheValueEqualsTheBound() {
        assertThat(answer(0, 5000, 5).status()).isEqualTo(Status.OPTIMAL);
        assertThat(answer(1, 5001, 5).status()).isEqualTo(Status.FEASIBLE);
    }

    @Test
    void aLatePlanNamesItsJobsAndHasNoBound() {
        Answer<Plan> late = answer(4000, 9000, 5);
        assertThat(late.status()).isEqualTo(Status.LATE);
        assertThat(late.reason()).isEqualTo("a is 1s late");
        assertThat(late.bound()).isNull();
    }

    @Test
    void aBrokenPlanOrBoundIsABug() {
        assertThatThrownBy(() -> answer(0, 4000, 4))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("fails the checker");
        assertThatThrownBy(() -> answer(0, 5000, 6))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("worse than the value");
    }
}
