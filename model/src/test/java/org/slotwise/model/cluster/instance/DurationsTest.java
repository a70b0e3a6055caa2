package org.slotwise.model.cluster.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.slotwise.model.cluster.fixtures.Sketch.MB;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.stage;
import static org.slotwise.model.cluster.fixtures.Sketch.tier;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Speed;

class DurationsTest {
    /** Nodes 0 and 2 are in one rack, and node 1 in another. Each has a disk and then an SSD. */
    private final Cluster racks = cluster(
            50,
            10,
            server("n", 4)
                    .count(new Count.Fixed(3))
                    .racks(List.of("r1", "r2"))
                    .speed(Speed.of(3))
                    .storage(List.of(tier("disk", Limits.NONE, 25, 20), tier("ssd", Limits.NONE, 200, 100))));

    @Test
    void eachTermRoundsUpOnItsOwn() {
        Instance instance = instance(
                racks,
                job(
                        "a",
                        stage("s", 1)
                                .fixed(PerTask.all(7))
                                .input(PerTask.all(1))
                                .output(PerTask.all(1))));
        // 1000/3 → 334, then 7 fixed, and a millisecond each to read and to write one byte.
        assertThat(instance.durations().withoutFetch(0, 0)).isEqualTo(334 + 7 + 1 + 1);
    }

    @Test
    void aReadUsesTheBestReplicaThroughItsLink() {
        Blocks blocks = new Blocks.Listed(
                List.of(List.of(new Blocks.Replica("n-1", "ssd"), new Blocks.Replica("n-2", "disk"))));
        Durations durations = instance(
                        racks,
                        job("a", stage("s", 0).input(PerTask.all(100 * MB)).blocks(blocks)))
                .durations();
        assertThat(durations.read(0, 0)).as("its own SSD").isEqualTo(500);
        assertThat(durations.read(0, 1)).as("its own disk beats the remote SSD").isEqualTo(4000);
        assertThat(durations.read(0, 2)).as("the SSD, held to the rack's rate").isEqualTo(2000);
    }

    @Test
    void aShuffleComesInEqualPartsFromEverySupplier() {
        Instance instance = instance(
                racks, job("a", stage("map", 1, 1, 1, 1), stage("reduce", 0).shuffle(PerTask.all(400 * MB))));
        Suppliers suppliers = new Suppliers(instance);
        int[] nodes = {0, 0, 1, 2};
        IntStream.range(0, 4).forEach(task -> suppliers.add(task, nodes[task]));
        assertThat(instance.durations().fetch(4, 0, suppliers)).isEqualTo(2000 + 10_000);
        assertThat(instance.durations().fetch(4, 1, suppliers)).isEqualTo(30_000);
        assertThat(instance.durations().fetch(4, 2, suppliers)).isEqualTo(4000 + 10_000);
    }

    @Test
    void aStageSpeedReplacesTheGroupSpeed() {
        Instance instance = instance(racks, job("a", stage("s", 12).speeds(Map.of("n", Speed.of(0.6)))));
        assertThat(instance.durations().compute(0, 0)).isEqualTo(20_000);
    }

    @Test
    void aTaskOfOverTenYearsIsRefused() {
        assertThatThrownBy(() -> instance(racks, job("a", stage("s", 0).output(PerTask.all(1L << 60)))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("job 'a', stage 's'")
                .hasMessageContaining("ten years");
    }
}
