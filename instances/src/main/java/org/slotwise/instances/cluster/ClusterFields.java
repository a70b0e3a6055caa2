package org.slotwise.instances.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;

/** The keys of a scenario's {@code cluster}. */
final class ClusterFields {
    /** Collects a cluster. */
    static final class Draft {
        private List<ServerGroup> servers = List.of();
        private Network network = Network.FREE;
        private List<DataSet> data = List.of();

        Cluster build() {
            return new Cluster(servers, network, data);
        }
    }

    private static final class DataDraft {
        private @Nullable String name;
        private @Nullable Long size;
        private int replication = 1;
        private @Nullable String tier;
    }

    private static final Fields<DataDraft> DATA = new Fields<DataDraft>()
            .on("name", (data, in) -> data.name = in.name())
            .on("size", (data, in) -> data.size = Units.size(in.text()))
            .on("replication", (data, in) -> data.replication = Units.count(in.text()))
            .on("tier", (data, in) -> data.tier = in.name());

    private static final Fields<Map<String, Long>> NETWORK = Fields.ofValues(Units::rate, "rack", "remote");

    private ClusterFields() {}

    /** Adds a cluster's keys to those of a map that holds them. */
    static <T> Fields<T> addTo(Fields<T> fields, Function<T, Draft> draft, Profiles profiles) {
        return fields.on("servers", (target, in) -> draft.apply(target).servers = servers(in, profiles))
                .on("network", (target, in) -> draft.apply(target).network = network(in))
                .on("data", (target, in) -> draft.apply(target).data = in.list(ClusterFields::dataSet));
    }

    /** Its keys, or a profile's name. */
    static Cluster read(Cursor in, Profiles profiles) {
        return in.isMap() || in.isList()
                ? addTo(new Fields<Draft>(), draft -> draft, profiles)
                        .read(in, new Draft())
                        .build()
                : profiles.cluster(in.name());
    }

    static Speed speed(Cursor in) {
        return Speed.of(Units.decimal(in.text()));
    }

    private static List<ServerGroup> servers(Cursor in, Profiles profiles) {
        AtomicLong nodes = new AtomicLong();
        return in.list(item -> {
            ServerGroup group = ServerDraft.read(item, profiles).build();
            Limits.nodes(nodes.addAndGet(group.count().most()));
            return group;
        });
    }

    static Network network(Cursor in) {
        Map<String, Long> rates = NETWORK.read(in, new HashMap<>());
        long rack = rates.getOrDefault("rack", Limits.NONE);
        return new Network(rack, rates.getOrDefault("remote", rack));
    }

    private static DataSet dataSet(Cursor in) {
        DataDraft data = DATA.read(in, new DataDraft());
        return new DataSet(
                Fields.required(data.name, "name"), Fields.required(data.size, "size"), data.replication, data.tier);
    }
}
