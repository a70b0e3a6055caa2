package org.slotwise.instances.graphs;

import static java.util.Objects.requireNonNull;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/**
 * The processors for a task graph that names none: so many identical ones, or a cluster's cores.
 *
 * @param bandwidth bits a second between identical processors, or {@link Limits#NONE}
 */
public record Platform(
        @Nullable Integer processors,
        long bandwidth,
        @Nullable Cluster cluster) {
    /** Times are rounded up to the millisecond, unless the file is finer. */
    private static final int DECIMALS = 3;

    /** With the delays of edges as they are. */
    WorkflowProblem withDelays(TaskGraph graph, Scaled work, Scaled delays) {
        return WorkflowProblem.inOneRack(graph, list(), times(work), delays);
    }

    /** With the bytes of each edge, which take what the links say. */
    WorkflowProblem withBytes(TaskGraph graph, Scaled work, long[] bytes) {
        Network network = cluster == null ? new Network(bandwidth, bandwidth) : cluster.network();
        Scaled.Builder delays = Scaled.builder();
        for (long ofEdge : bytes) {
            delays.add(Amounts.thousandths(Durations.transfer(ofEdge, network.rack())));
            delays.add(Amounts.thousandths(Durations.transfer(ofEdge, network.remote())));
        }
        return new WorkflowProblem(graph, list(), times(work), delays.build());
    }

    private List<Speed> speeds(Cluster given) {
        return given.servers().stream()
                .filter(group -> group.count().most() > 0 && group.usableMillicores() >= Stage.DEFAULT_MILLICORES)
                .map(ServerGroup::speed)
                .distinct()
                .toList();
    }

    private List<Processor> list() {
        if ((cluster == null) == (processors == null)) {
            throw new InputException(
                    cluster == null
                            ? "it names no processors; give --processors N, or --cluster"
                            : "both --processors and --cluster are given; keep one");
        }
        if (cluster == null) {
            return Processor.identical(requireNonNull(processors));
        }
        Fleet fleet = new Instance(new Scenario(cluster, List.of())).fleet();
        List<Speed> speeds = speeds(cluster);
        List<Processor> cores = new ArrayList<>();
        for (int node = 0; node < fleet.nodeCount(); node++) {
            long count = fleet.server(node).usableMillicores() / Stage.DEFAULT_MILLICORES;
            Limits.nodes(cores.size() + count);
            for (int core = 1; core <= count; core++) {
                cores.add(new Processor(
                        fleet.nodeNames().get(node) + (count == 1 ? "" : "/" + core),
                        speeds.indexOf(fleet.server(node).speed()),
                        node,
                        fleet.rackOf(node)));
            }
        }
        return cores;
    }

    private Scaled times(Scaled work) {
        if (cluster == null) {
            return work;
        }
        List<Speed> speeds = speeds(cluster);
        Scaled.Builder times = Scaled.builder();
        for (long units : work.array()) {
            speeds.forEach(speed -> times.add(
                    work.decimal(units).divide(speed.decimal(), Math.max(DECIMALS, work.decimals()), RoundingMode.UP)));
        }
        return times.build();
    }
}
