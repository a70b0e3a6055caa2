package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Ideas.differ;
import static org.slotwise.cli.Ideas.maps;
import static org.slotwise.cli.Ideas.nodes;
import static org.slotwise.cli.Ideas.on;
import static org.slotwise.cli.Ideas.placed;
import static org.slotwise.cli.Ideas.series;
import static org.slotwise.cli.Sim.job;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearningSchedulersTest {
    @Test
    void theClassifierLearnsToAvoidASlowNode() {
        String yaml = on(
                "{name: slow, cores: 1, speed: 0.2}, {name: fast, count: 3, cores: 1}",
                series(5, 100, (name, release) -> job(name, 1, 10, release)));
        differ(yaml, sim -> sim.ends("j0", "j4"), "fifo", List.of(50.0, 450.0), "classifier", List.of(50.0, 410.0));
    }

    /** One of each job's two tasks would take 100 s. The fast node is free for a backup after 10. */
    @ParameterizedTest
    @ValueSource(strings = {"mrrl", "rl-locality"})
    void backupsComeSoonerWithTraining(String scheduler) {
        String yaml = on(
                        "{name: slow, cores: 1, speed: 0.1}, {name: fast, cores: 1}",
                        series(60, 200, (name, release) -> job(name, 2, 10, release)))
                + "scheduler: {speculate-after: 1}";
        Sim sim = Sim.of(scheduler, yaml);
        double[] responses = IntStream.range(0, 60)
                .mapToDouble(i -> sim.end("j" + i) - 200 * i)
                .toArray();
        assertThat(Sim.of("fifo", yaml).end("j0")).isEqualTo(100);
        assertThat(Arrays.stream(responses, 0, 10).average().orElseThrow())
                .isGreaterThan(Arrays.stream(responses, 50, 60).average().orElseThrow());
        assertThat(Arrays.stream(responses, 50, 60).sorted().toArray()[5]).isEqualTo(20);
    }

    @Test
    void rlLocalityBacksUpOnTheFastestNode() {
        placed(
                on(
                                "{name: slow, cores: 1, speed: 0.1}, {name: fair, cores: 1, speed: 0.5}, {name: fast, cores: 1}",
                                job("j", 1, 10, ""))
                        + "scheduler: {speculate-after: 1}",
                "mrrl",
                "fair",
                "rl-locality",
                "fast");
    }

    /** Waiting for the data's node makes a job take twice work + 1; reading remotely, work + 20. */
    @Test
    void clqlmrsLearnsWhetherWaitingPays() {
        DoubleFunction<List<Double>> firstAndLast = work -> Sim.of(
                        "clqlmrs",
                        nodes(2, series(6, 1000, (name, release) -> maps(name, work, "[n-1], [n-1]", release + ",")))
                                + "scheduler: {explore: 0}")
                .ends("j0", "j5");
        assertThat(firstAndLast.apply(100)).containsExactly(202.0, 5120.0);
        assertThat(firstAndLast.apply(3)).containsExactly(8.0, 5008.0);
    }
}
