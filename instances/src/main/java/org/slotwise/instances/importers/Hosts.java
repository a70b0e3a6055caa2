package org.slotwise.instances.importers;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** The machines that logs show. Each becomes a node with the most cores and memory that it ever gave out at once. */
final class Hosts {
    private static final long MEBIBYTE = 1L << 20;

    private static final class Host {
        private String rack = "";
        private long millicores;
        private long memory;
        private List<String> labels = List.of();

        /** Triples of a time, a change in cores and a change in memory. */
        private final LongArrayList changes = new LongArrayList();

        /** With {@code column} 1 for cores and 2 for memory. What ends at a moment makes room for what starts then. */
        long peak(int column) {
            long peak = 0;
            long held = 0;
            for (int i : Buckets.sorted(
                    changes.size() / 3, at -> changes.getLong(3 * at) + (changes.getLong(3 * at + 1) > 0 ? 0.5 : 0))) {
                held += changes.getLong(3 * i + column);
                peak = Math.max(peak, held);
            }
            return peak;
        }
    }

    private record Shape(long millicores, long memory, List<String> labels) {}

    private final Map<String, Host> hosts = new TreeMap<>();

    static long mebibytes(long count) {
        return Exact.multiply(Math.max(0, count), MEBIBYTE);
    }

    static long millicores(long cores) {
        return Exact.multiply(Stage.DEFAULT_MILLICORES, Limits.nonNegative(cores, "vcores"));
    }

    /** Hadoop writes a host as {@code /rack/host}, and Rumen escapes its dots. */
    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replace("\\", "");
    }

    private Host host(String path) {
        Host host = hosts.computeIfAbsent(nameOf(path), name -> new Host());
        Limits.nodes(hosts.size());
        if (path.lastIndexOf('/') > 0 && host.rack.isEmpty()) {
            host.rack = nameOf(path.substring(0, path.lastIndexOf('/')));
        }
        return host;
    }

    /** With 0 for an amount that is not known. */
    void declare(String path, long millicores, long memory, List<String> labels) {
        Host host = host(path);
        host.millicores = Math.max(host.millicores, millicores);
        host.memory = Math.max(host.memory, memory);
        host.labels = labels.isEmpty() ? host.labels : labels;
    }

    void hold(String path, long from, long to, long millicores, long memory) {
        host(path).changes.addElements(host(path).changes.size(), new long[] {
            from, millicores, memory, Math.max(from + 1, to), -millicores, -memory
        });
    }

    boolean has(String name) {
        return hosts.containsKey(name);
    }

    int count() {
        return hosts.size();
    }

    /** A host on which nothing was seen to run is taken to be like the largest of the others. */
    private Map<String, Shape> shapes() {
        if (hosts.isEmpty()) {
            throw new InputException("it shows no host; give a cluster with --cluster");
        }
        Map<String, Shape> shapes = new LinkedHashMap<>();
        hosts.forEach((name, host) -> shapes.put(
                name,
                new Shape(
                        host.millicores > 0 ? host.millicores : host.peak(1),
                        host.memory > 0 ? host.memory : host.peak(2),
                        host.labels)));
        Shape largest = Collections.max(
                shapes.values(), Comparator.comparingLong(Shape::millicores).thenComparingLong(Shape::memory));
        shapes.replaceAll((name, shape) -> shape.millicores() > 0
                ? shape
                : new Shape(
                        Math.max(Stage.DEFAULT_MILLICORES, largest.millicores()), largest.memory(), shape.labels()));
        return shapes;
    }

    /** Hosts that are alike form one group, and neither they nor their racks keep their names. */
    Cluster toCluster() {
        Map<String, String> racks = new HashMap<>();
        Map<Shape, List<String>> groups = new LinkedHashMap<>();
        shapes().forEach((name, shape) -> groups.computeIfAbsent(shape, key -> new ArrayList<>())
                .add(racks.computeIfAbsent(requireNonNull(hosts.get(name)).rack, rack -> "r" + (racks.size() + 1))));
        List<ServerGroup> servers = new ArrayList<>();
        groups.forEach((shape, ofHosts) -> servers.add(server(shape)
                .name(groups.size() == 1 ? "node" : "type" + (servers.size() + 1))
                .count(new Count.Fixed(ofHosts.size()))
                .racks(racks.size() == 1 ? List.of() : ofHosts)
                .build()));
        return new Cluster(servers);
    }

    /** Each host under its own name, with a tier for its blocks. */
    Cluster toNamedCluster(Function<Long, List<Tier>> storage) {
        return new Cluster(shapes().entrySet().stream()
                .map(host -> server(host.getValue())
                        .name(host.getKey())
                        .racks(Stream.of(requireNonNull(hosts.get(host.getKey())).rack)
                                .filter(rack -> !rack.isEmpty())
                                .toList())
                        .storage(storage.apply(host.getValue().millicores()))
                        .build())
                .toList());
    }

    private static ServerGroup.Builder server(Shape shape) {
        return ServerGroup.builder()
                .millicores(shape.millicores())
                .memory(shape.memory() == 0 ? Limits.NONE : shape.memory())
                .labels(shape.labels());
    }
}
