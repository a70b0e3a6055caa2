package org.slotwise.model.cluster.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** Servers, the network between them, and the data that they store whether or not a job reads it. */
public record Cluster(List<ServerGroup> servers, Network network, List<DataSet> data) {
    public Cluster {
        servers = List.copyOf(servers);
        data = List.copyOf(data);
        if (servers.isEmpty()) {
            throw new InputException("the cluster has no servers; list at least one under 'servers'");
        }
        Limits.nodes(servers.stream().mapToLong(group -> group.count().most()).sum());
    }

    public Cluster(List<ServerGroup> servers) {
        this(servers, Network.FREE, List.of());
    }

    /** The first tier of the first server that has storage. */
    public Optional<String> defaultTier() {
        return servers.stream()
                .flatMap(group -> group.storage().stream())
                .map(Tier::name)
                .findFirst();
    }

    /** The same cluster with a data set on its default tier, in place of any of that name. */
    public Cluster storing(String name, long size, int replication) {
        return new Cluster(
                servers,
                network,
                Stream.concat(
                                data.stream().filter(set -> !set.name().equals(name)),
                                Stream.of(new DataSet(
                                        name, size, replication, defaultTier().orElse(null))))
                        .toList());
    }

    public Cluster withServers(List<ServerGroup> others) {
        return new Cluster(others, network, data);
    }
}
