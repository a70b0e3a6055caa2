package org.slotwise.instances.cluster;

import java.math.BigDecimal;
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
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.Power;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Tier;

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

    private static final Fields<ServerGroup.Builder> RESERVED = new Fields<ServerGroup.Builder>()
            .on("cores", (server, in) -> server.reservedMillicores(Units.millicores(in.text())))
            .on("memory", (server, in) -> server.reservedMemory(Units.size(in.text())));

    private static final Fields<Map<String, Long>> NETWORK = Fields.ofValues(Units::rate, "rack", "remote");
    private static final Fields<Map<String, Integer>> RANGE = Fields.ofValues(Units::count, "min", "max");
    private static final Fields<Map<String, BigDecimal>> POWER = Fields.ofValues(Units::decimal, "idle", "busy");
    private static final Fields<Map<String, Long>> TIER = Fields.<Long>ofValues(Units::rate, "read", "write")
            .on("capacity", (tier, in) -> tier.put("capacity", Units.size(in.text())));

    private static final Fields<ServerGroup.Builder> SERVER = new Fields<ServerGroup.Builder>()
            .on("name", (server, in) -> server.name(in.name()))
            .on("count", (server, in) -> server.count(count(in)))
            .on("racks", (server, in) -> server.racks(in.list(Cursor::name)))
            .on("cores", (server, in) -> server.millicores(Units.millicores(in.text())))
            .on("memory", (server, in) -> server.memory(Units.size(in.text())))
            .on("reserved", (server, in) -> RESERVED.read(in, server))
            .on("speed", (server, in) -> server.speed(speed(in)))
            .on("slots", (server, in) -> server.slots(in.map((kind, limit) -> Units.count(limit.text()))))
            .on("labels", (server, in) -> server.labels(in.list(Cursor::name)))
            .on("price", (server, in) -> server.price(Units.decimal(in.text())))
            .on("power", (server, in) -> server.power(power(in)))
            .on(
                    "storage",
                    (server, in) -> server.storage(
                            List.copyOf(in.map(ClusterFields::tier).values())));

    private ClusterFields() {}

    /** Adds a cluster's keys to those of a map that holds them. */
    static <T> Fields<T> addTo(Fields<T> fields, Function<T, Draft> draft) {
        return fields.on("servers", (target, in) -> draft.apply(target).servers = servers(in))
                .on("network", (target, in) -> draft.apply(target).network = network(in))
                .on("data", (target, in) -> draft.apply(target).data = in.list(ClusterFields::dataSet));
    }

    static Cluster read(Cursor in) {
        return addTo(new Fields<Draft>(), draft -> draft).read(in, new Draft()).build();
    }

    static Speed speed(Cursor in) {
        return Speed.of(Units.decimal(in.text()));
    }

    private static List<ServerGroup> servers(Cursor in) {
        AtomicLong nodes = new AtomicLong();
        return in.list(item -> {
            ServerGroup group = SERVER.read(item, ServerGroup.builder()).build();
            Limits.nodes(nodes.addAndGet(group.count().most()));
            return group;
        });
    }

    private static Count count(Cursor in) {
        if (!in.isMap()) {
            return new Count.Fixed(Limits.nodes(Units.whole(in.text())));
        }
        Map<String, Integer> range = RANGE.read(in, new HashMap<>());
        return new Count.Range(range.getOrDefault("min", 0), Fields.required(range.get("max"), "max"));
    }

    private static Network network(Cursor in) {
        Map<String, Long> rates = NETWORK.read(in, new HashMap<>());
        long rack = rates.getOrDefault("rack", Limits.NONE);
        return new Network(rack, rates.getOrDefault("remote", rack));
    }

    private static Power power(Cursor in) {
        Map<String, BigDecimal> watts = POWER.read(in, new HashMap<>());
        return new Power(Fields.required(watts.get("idle"), "idle"), Fields.required(watts.get("busy"), "busy"));
    }

    private static Tier tier(String name, Cursor in) {
        Map<String, Long> tier = TIER.read(in, new HashMap<>());
        return new Tier(
                name,
                tier.getOrDefault("capacity", Limits.NONE),
                Fields.required(tier.get("read"), "read"),
                Fields.required(tier.get("write"), "write"));
    }

    private static DataSet dataSet(Cursor in) {
        DataDraft data = DATA.read(in, new DataDraft());
        return new DataSet(
                Fields.required(data.name, "name"), Fields.required(data.size, "size"), data.replication, data.tier);
    }
}
