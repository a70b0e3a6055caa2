package org.slotwise.model.cluster.instance;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Tier;

/**
 * The nodes of a cluster. A <em>place</em> is a node with one of its tiers, or a node that has none; the places of a
 * node, and the nodes of a group, are numbered consecutively.
 */
public final class Fleet {
    public static final int NO_TIER = -1;
    public static final int NO_PLACE = -1;

    private static final String SHARED_RACK = "default";

    private final Network network;
    private final List<ServerGroup> groups;
    private final Names groupNames;
    private final Names nodeNames;
    private final Names tierNames;
    private final int[] firstNode;
    private final int[] groupOf;
    private final int[] rackOf;
    private final int[][] racks;
    private final BitSet[] racksOfGroup;
    private final int[] firstPlace;
    private final int[] nodeOf;
    private final int[] tierOf;
    private final Tier[] storage;

    Fleet(Cluster cluster) {
        network = cluster.network();
        groups = cluster.servers();
        groupNames = new Names("server", groups.stream().map(ServerGroup::name).toList());
        nodeNames = new Names("node", groups.stream().flatMap(Fleet::nodeNames).toList());
        tierNames = new Names(
                "tier",
                groups.stream()
                        .flatMap(group -> group.storage().stream())
                        .map(Tier::name)
                        .distinct()
                        .toList());
        if (nodeNames.size() == 0) {
            throw new InputException("the cluster has no nodes; give a server a count of 1 or more");
        }
        firstNode = new int[groups.size() + 1];
        groupOf = new int[nodeNames.size()];
        rackOf = new int[groupOf.length];
        racksOfGroup = new BitSet[groups.size()];
        Arrays.setAll(racksOfGroup, group -> new BitSet());
        firstPlace = new int[groupOf.length + 1];
        racks = Buckets.of(rackOf.length, dealNodes(), node -> rackOf[node]);
        nodeOf = new int[firstPlace[groupOf.length]];
        tierOf = new int[nodeOf.length];
        storage = new Tier[nodeOf.length];
        numberPlaces();
    }

    private static Stream<String> nodeNames(ServerGroup group) {
        if (group.count() instanceof Count.Range range) {
            throw new InputException("server " + Names.quote(group.name()) + " has a count of " + range.least() + " to "
                    + range.most() + "; a plan needs a fixed one, such as count: " + range.most()
                    + ", which 'slotwise size' finds");
        }
        return group.count() instanceof Count.Fixed fixed
                ? IntStream.rangeClosed(1, fixed.nodes()).mapToObj(i -> group.name() + "-" + i)
                : Stream.of(group.name());
    }

    /** Gives each node its group, rack and places, and returns the number of racks. */
    private int dealNodes() {
        Map<String, Integer> rackNumbers = new HashMap<>();
        int node = 0;
        for (int g = 0; g < groups.size(); g++) {
            ServerGroup group = groups.get(g);
            List<String> dealt = group.racks().isEmpty() ? List.of(SHARED_RACK) : group.racks();
            for (int i = 0; i < group.count().most(); i++, node++) {
                groupOf[node] = g;
                rackOf[node] = rackNumbers.computeIfAbsent(dealt.get(i % dealt.size()), name -> rackNumbers.size());
                racksOfGroup[g].set(rackOf[node]);
                firstPlace[node + 1] =
                        firstPlace[node] + Math.max(1, group.storage().size());
            }
            firstNode[g + 1] = node;
        }
        return rackNumbers.size();
    }

    private void numberPlaces() {
        // A node without storage writes over the network, and needs no scratch space.
        Tier diskless = new Tier("", Limits.NONE, network.remote(), network.remote());
        for (int node = 0; node < groupOf.length; node++) {
            List<Tier> tiers = server(node).storage();
            for (int place = firstPlace[node]; place < firstPlace[node + 1]; place++) {
                nodeOf[place] = node;
                storage[place] = tiers.isEmpty() ? diskless : tiers.get(place - firstPlace[node]);
                tierOf[place] = tiers.isEmpty() ? NO_TIER : tierNames.require(storage[place].name());
            }
        }
    }

    public Network network() {
        return network;
    }

    public Names groupNames() {
        return groupNames;
    }

    public Names nodeNames() {
        return nodeNames;
    }

    public Names tierNames() {
        return tierNames;
    }

    /** What tasks can use of all nodes together. */
    public long millicores() {
        return total(ServerGroup::usableMillicores);
    }

    /** {@link Limits#NONE} if a node has no limit. */
    public long memory() {
        return total(ServerGroup::usableMemory);
    }

    private long total(ToLongFunction<ServerGroup> ofNode) {
        long sum = 0;
        for (int group = 0; group < groups.size(); group++) {
            sum = Exact.add(sum, Exact.multiply(ofNode.applyAsLong(groups.get(group)), groupSize(group)));
        }
        return sum;
    }

    public int groupCount() {
        return groups.size();
    }

    public int nodeCount() {
        return groupOf.length;
    }

    public int rackCount() {
        return racks.length;
    }

    public int placeCount() {
        return nodeOf.length;
    }

    public ServerGroup group(int group) {
        return groups.get(group);
    }

    public ServerGroup server(int node) {
        return groups.get(groupOf[node]);
    }

    public int groupOf(int node) {
        return groupOf[node];
    }

    /** The group's nodes end where the next group's begin. */
    public int firstNode(int group) {
        return firstNode[group];
    }

    public int groupSize(int group) {
        return firstNode[group + 1] - firstNode[group];
    }

    public int rackOf(int node) {
        return rackOf[node];
    }

    public int[] nodesOfRack(int rack) {
        return racks[rack];
    }

    /** The node's default place. Its places end where the next node's begin. */
    public int firstPlace(int node) {
        return firstPlace[node];
    }

    public int nodeOf(int place) {
        return nodeOf[place];
    }

    public int tierOf(int place) {
        return tierOf[place];
    }

    public Tier storage(int place) {
        return storage[place];
    }

    /** The place of that node and tier, or {@link #NO_PLACE}. */
    public int place(int node, int tier) {
        for (int place = firstPlace[node]; place < firstPlace[node + 1]; place++) {
            if (tierOf[place] == tier) {
                return place;
            }
        }
        return NO_PLACE;
    }

    /** No link from the node to another group is faster. */
    public long fastestLink(int from, int group) {
        return racksOfGroup[group].get(rackOf[from]) ? Math.max(network.rack(), network.remote()) : network.remote();
    }

    public boolean shareRack(int group, int other) {
        return racksOfGroup[group].intersects(racksOfGroup[other]);
    }

    /** The rate between two nodes. */
    public long link(int from, int to) {
        if (from == to) {
            return Limits.NONE;
        }
        return rackOf[from] == rackOf[to] ? network.rack() : network.remote();
    }
}
