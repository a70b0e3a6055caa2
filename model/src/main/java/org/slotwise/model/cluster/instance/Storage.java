package org.slotwise.model.cluster.instance;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/** What lies on the tiers before any task runs: stored data, and the replicas of each task's input. */
public final class Storage {
    private final Fleet fleet;
    private final long[] used;
    private final int[] firstReplica;
    private final int[] replicas;
    private long total;

    Storage(Scenario scenario, Fleet fleet, Workload workload) {
        this.fleet = fleet;
        used = new long[fleet.placeCount()];
        firstReplica = new int[workload.taskCount() + 1];
        List<DataSet> data = scenario.cluster().data();
        Names dataNames = new Names("data set", data.stream().map(DataSet::name).toList());
        int[] dataTiers =
                data.stream().mapToInt(set -> tierOf(set, scenario.cluster())).toArray();
        spread(data, dataTiers);
        replicas = new int[countReplicas(workload)];
        HdfsPlacement hdfs = new HdfsPlacement(fleet, scenario.seed(), this::free);
        // Listed replicas come first, so that the seeded ones find the room that is really left.
        for (boolean listedPass : new boolean[] {true, false}) {
            for (int stage = 0; stage < workload.stageCount(); stage++) {
                Stage spec = workload.spec(stage);
                if ((spec.blocks() instanceof Blocks.Listed) != listedPass) {
                    continue;
                }
                try {
                    int home = spec.dataset() == null ? Fleet.NO_TIER : dataTiers[dataNames.require(spec.dataset())];
                    placeBlocks(workload, stage, home, hdfs);
                } catch (InputException e) {
                    throw e.at(workload.describeStage(stage));
                }
            }
        }
    }

    private int tierOf(DataSet set, Cluster cluster) {
        String name = set.tier() != null ? set.tier() : cluster.defaultTier().orElse("disk");
        return InputException.within(
                "data set " + Names.quote(set.name()), () -> fleet.tierNames().require(name));
    }

    private void spread(List<DataSet> data, int[] tiers) {
        long[] bytes = new long[fleet.tierNames().size()];
        for (int i = 0; i < tiers.length; i++) {
            long copies = Exact.multiply(data.get(i).size(), data.get(i).replication());
            bytes[tiers[i]] = Exact.add(bytes[tiers[i]], copies);
            total = Exact.add(total, copies);
        }
        for (int tier : Arrays.stream(tiers).distinct().toArray()) {
            int[] places = IntStream.range(0, used.length)
                    .filter(place -> fleet.tierOf(place) == tier)
                    .toArray();
            long room = Arrays.stream(places)
                    .mapToLong(place -> fleet.storage(place).capacity())
                    .reduce(0, Exact::add);
            if (room == 0 && bytes[tier] > 0) {
                throw new InputException("data is stored on tier "
                        + Names.quote(fleet.tierNames().get(tier))
                        + ", which has no capacity on any node; give it some, or name another tier");
            }
            for (int i = 0; i < places.length && room > 0 && room != Limits.NONE; i++) {
                used[places[i]] =
                        Exact.ceilRatio(bytes[tier], fleet.storage(places[i]).capacity(), room, 1);
            }
        }
    }

    private int countReplicas(Workload workload) {
        long holders = IntStream.range(0, fleet.nodeCount())
                .filter(node -> !fleet.server(node).storage().isEmpty())
                .count();
        long count = 0;
        for (int task = 0; task < workload.taskCount(); task++) {
            Blocks blocks = workload.spec(workload.stageOf(task)).blocks();
            if (blocks instanceof Blocks.Listed listed) {
                count += listed.replicas().get(workload.indexOf(task)).size();
            } else if (blocks instanceof Blocks.Replicated replicated) {
                count += Math.min(holders, replicated.copies());
            }
            if (count > Limits.REPLICAS) {
                throw new InputException(String.format(
                        Locale.ROOT, "the replicas are past the limit of %,d; lower 'replication'", Limits.REPLICAS));
            }
            firstReplica[task + 1] = (int) count;
        }
        return (int) count;
    }

    private void placeBlocks(Workload workload, int stage, int home, HdfsPlacement hdfs) {
        Stage spec = workload.spec(stage);
        String tag = workload.jobs().spec(workload.jobOf(stage)).storage();
        int firstTier = tag == null ? home : fleet.tierNames().find(tag);
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            long bytes = spec.dataset() == null ? workload.input(task) : 0;
            int from = firstReplica[task];
            for (int at = from; at < firstReplica[task + 1]; at++) {
                replicas[at] = spec.blocks() instanceof Blocks.Listed listed
                        ? resolve(listed.replicas().get(workload.indexOf(task)).get(at - from))
                        : hdfs.next(replicas, from, at, at == from ? firstTier : home, bytes);
                used[replicas[at]] = Exact.add(used[replicas[at]], bytes);
                total = Exact.add(total, bytes);
            }
        }
    }

    private int resolve(Blocks.Replica replica) {
        int node = fleet.nodeNames().require(replica.node());
        int place = replica.tier() == null
                ? fleet.firstPlace(node)
                : fleet.place(node, fleet.tierNames().require(replica.tier()));
        if (place == Fleet.NO_PLACE || fleet.tierOf(place) == Fleet.NO_TIER) {
            throw new InputException("a replica is on node " + Names.quote(replica.node()) + ", which has no "
                    + (replica.tier() == null ? "storage" : "tier " + Names.quote(replica.tier()))
                    + "; add it to the server, or move the replica");
        }
        return place;
    }

    /** The task's replicas end where the next task's begin. */
    public int firstReplica(int task) {
        return firstReplica[task];
    }

    public int placeOf(int replica) {
        return replicas[replica];
    }

    /** 0 if the node has a replica of the task's input, 1 if its rack has, and else 2. */
    public int distance(int task, int node) {
        int least = 2;
        for (int replica = firstReplica[task]; replica < firstReplica[task + 1]; replica++) {
            int holder = fleet.nodeOf(replicas[replica]);
            least = Math.min(least, holder == node ? 0 : fleet.rackOf(holder) == fleet.rackOf(node) ? 1 : 2);
        }
        return least;
    }

    public long used(int place) {
        return used[place];
    }

    /** The room for scratch space: {@link Limits#NONE} without a capacity, and negative if the tier is overfull. */
    public long free(int place) {
        long capacity = fleet.storage(place).capacity();
        return capacity == Limits.NONE ? Limits.NONE : capacity - used[place];
    }

    /** All stored data and replicas. */
    public long total() {
        return total;
    }
}
