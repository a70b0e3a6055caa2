package org.slotwise.model.cluster.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.model.cluster.fixtures.Sketch.MB;
import static org.slotwise.model.cluster.fixtures.Sketch.cluster;
import static org.slotwise.model.cluster.fixtures.Sketch.instance;
import static org.slotwise.model.cluster.fixtures.Sketch.job;
import static org.slotwise.model.cluster.fixtures.Sketch.server;
import static org.slotwise.model.cluster.fixtures.Sketch.tier;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slotwise.model.cluster.plan.KeptData;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

class StorageTest {
    private static ServerGroup.Builder racked(String name, int nodes, Tier... tiers) {
        return server(name, 1)
                .count(new Count.Fixed(nodes))
                .racks(List.of("r1", "r2", "r3"))
                .storage(List.of(tiers));
    }

    private static Stage.Builder blocks(int tasks, int copies) {
        return Stage.builder().name("s").tasks(tasks).input(PerTask.all(MB)).blocks(new Blocks.Replicated(copies));
    }

    private static List<String> replicas(Instance instance, int task) {
        Storage storage = instance.storage();
        Fleet fleet = instance.fleet();
        return IntStream.range(storage.firstReplica(task), storage.firstReplica(task + 1))
                .map(storage::placeOf)
                .mapToObj(place -> fleet.nodeNames().get(fleet.nodeOf(place)) + ":"
                        + fleet.storage(place).name())
                .toList();
    }

    private final Cluster mixed = cluster(
            racked("a", 6, tier("disk", 500 * MB, 1, 1)),
            racked("b", 3, tier("disk", 500 * MB, 1, 1), tier("ssd", 2 * MB, 1, 1)),
            server("diskless", 1));

    @Test
    void threeReplicasLieOnThreeNodesOfTwoRacks() {
        Instance instance = instance(mixed, job("j", blocks(200, 3)));
        for (int task = 0; task < 200; task++) {
            int[] nodes = IntStream.range(3 * task, 3 * task + 3)
                    .map(instance.storage()::placeOf)
                    .map(instance.fleet()::nodeOf)
                    .toArray();
            int[] racks = Arrays.stream(nodes).map(instance.fleet()::rackOf).toArray();
            assertThat(nodes).doesNotHaveDuplicates();
            assertThat(racks[1]).isEqualTo(racks[2]).isNotEqualTo(racks[0]);
        }
    }

    @Test
    void theFirstReplicaIsOnTheTagWhileItHasRoom() {
        Instance instance = instance(mixed, job("j", blocks(8, 2)).storage("ssd"));
        assertThat(IntStream.range(0, 8)
                        .mapToObj(task -> replicas(instance, task).get(0).endsWith(":ssd")))
                .containsExactly(true, true, true, true, true, true, false, false);
        assertThat(KeptData.overfull(instance)).isEmpty();
    }

    /** Saved plans depend on these draws. If this test fails, they no longer check. */
    @Test
    void placementNeverChanges() {
        Instance instance = instance(mixed, job("j", blocks(8, 4)).storage("ssd"), job("k", blocks(1000, 3)));
        assertThat(replicas(instance, 0)).containsExactly("b-1:ssd", "a-2:disk", "a-5:disk", "b-3:disk");
        assertThat(IntStream.range(0, 1008)
                        .mapToObj(task -> replicas(instance, task))
                        .toList()
                        .hashCode())
                .isEqualTo(1146672288);
    }

    @Test
    void storedDataSpreadsByCapacityAndItsBlocksTakeNoMore() {
        List<ServerGroup> servers = cluster(
                        racked("a", 1, tier("disk", 30 * MB, 1, 1)), racked("b", 1, tier("disk", 10 * MB, 1, 1)))
                .servers();
        Cluster cluster = new Cluster(servers, Network.FREE, List.of(new DataSet("lake", 4 * MB, 2, null)));
        Storage storage =
                instance(cluster, job("j", blocks(50, 5).dataset("lake"))).storage();
        assertThat(List.of(storage.used(0), storage.used(1))).containsExactly(6 * MB, 2 * MB);
        assertThat(storage.firstReplica(1)).as("no more copies than nodes").isEqualTo(2);
    }
}
