package org.slotwise.model.cluster.scenario;

import java.util.List;
import java.util.Optional;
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
}
