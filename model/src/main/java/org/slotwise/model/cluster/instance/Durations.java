package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Precedence;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;

/** How long a task takes: the sum of its terms, each exact and then rounded up to a millisecond. */
public final class Durations {
    private static final long BIT_MILLIS_PER_BYTE_SECOND = 8000;

    private final Fleet fleet;
    private final Workload workload;
    private final Storage storage;
    private final Speed[][] speeds;
    private final int[] suppliers;
    private final int[][] readers;

    Durations(Fleet fleet, Workload workload, Storage storage) {
        this.fleet = fleet;
        this.workload = workload;
        this.storage = storage;
        Map<Map<String, Speed>, Speed[]> tables = new HashMap<>();
        speeds = new Speed[workload.stageCount()][];
        suppliers = new int[speeds.length];
        int[][] fetched = new int[speeds.length][];
        boolean free = fleet.network().equals(Network.FREE) || fleet.nodeCount() == 1;
        for (int stage = 0; stage < speeds.length; stage++) {
            Stage spec = workload.spec(stage);
            try {
                speeds[stage] = tables.computeIfAbsent(spec.speeds(), this::speedTable);
            } catch (InputException e) {
                throw e.at(workload.describeStage(stage) + ", speeds");
            }
            fetched[stage] = free || spec.shuffle().most() == 0 ? IntArrays.EMPTY_ARRAY : workload.reads(stage);
            for (int supplier : fetched[stage]) {
                suppliers[stage] += workload.spec(supplier).tasks();
            }
        }
        readers = Precedence.reverse(fetched);
    }

    private Speed[] speedTable(Map<String, Speed> overrides) {
        Speed[] table = new Speed[fleet.groupCount()];
        Arrays.setAll(table, group -> fleet.group(group).speed());
        overrides.forEach((group, speed) -> table[fleet.groupNames().require(group)] = speed);
        return table;
    }

    /** The whole duration, once the tasks that supply the shuffle have their nodes. */
    public long total(int task, int place, Suppliers placed) {
        return withoutFetch(task, place) + fetch(task, fleet.nodeOf(place), placed);
    }

    /** The terms that no other task's node affects. */
    public long withoutFetch(int task, int place) {
        int node = fleet.nodeOf(place);
        return compute(task, fleet.groupOf(node)) + read(task, node) + write(task, place);
    }

    public Speed speed(int stage, int group) {
        return speeds[stage][group];
    }

    /** The compute and fixed terms. */
    public long compute(int task, int group) {
        Speed speed = speeds[workload.stageOf(task)][group];
        return compute(workload.work(task), speed) + workload.fixed(task);
    }

    static long compute(long work, Speed speed) {
        return Exact.ceilRatio(work, speed.denominator(), speed.numerator(), 1);
    }

    public long read(int task, int node) {
        long bytes = workload.input(task);
        if (bytes == 0) {
            return 0;
        }
        int replica = bestReplica(task, node);
        return transfer(bytes, replica < 0 ? fleet.network().remote() : readRate(replica, node));
    }

    /** The place from which the node reads the task's input fastest, the nearest on a tie; -1 without replicas. */
    public int bestReplica(int task, int node) {
        int best = -1;
        long bestRate = 0;
        for (int i = storage.firstReplica(task); i < storage.firstReplica(task + 1); i++) {
            int place = storage.placeOf(i);
            long rate = readRate(place, node);
            if (rate > bestRate || (rate == bestRate && fleet.nodeOf(place) == node)) {
                best = place;
                bestRate = rate;
            }
        }
        return best;
    }

    private long readRate(int replica, int node) {
        return Math.min(fleet.storage(replica).read(), fleet.link(fleet.nodeOf(replica), node));
    }

    /** No node of the group reads the task's input sooner. */
    public long leastRead(int task, int group) {
        Network network = fleet.network();
        long rate = storage.firstReplica(task) == storage.firstReplica(task + 1) ? network.remote() : 0;
        for (int i = storage.firstReplica(task); i < storage.firstReplica(task + 1); i++) {
            int place = storage.placeOf(i);
            int node = fleet.nodeOf(place);
            long link = fleet.groupOf(node) == group ? Limits.NONE : fleet.fastestLink(node, group);
            rate = Math.max(rate, Math.min(fleet.storage(place).read(), link));
        }
        return transfer(workload.input(task), rate);
    }

    public long write(int task, int place) {
        return transfer(workload.output(task), fleet.storage(place).write());
    }

    /** Both fetch terms. */
    public long fetch(int task, int node, Suppliers placed) {
        int stage = workload.stageOf(task);
        if (suppliers[stage] == 0) {
            return 0;
        }
        int inRack = placed.inRack(stage, fleet.rackOf(node));
        return fetchInRack(task, inRack - placed.onNode(stage, node)) + fetchRemote(task, suppliers[stage] - inRack);
    }

    /** The time for so many parts of the shuffle, from other nodes of the same rack. */
    public long fetchInRack(int task, int parts) {
        return fetchParts(task, parts, fleet.network().rack());
    }

    /** The time for so many parts of the shuffle, from other racks. */
    public long fetchRemote(int task, int parts) {
        return fetchParts(task, parts, fleet.network().remote());
    }

    private long fetchParts(int task, int parts, long rate) {
        return parts == 0 || rate == Limits.NONE
                ? 0
                : Exact.ceilRatio(
                        workload.shuffle(task),
                        parts * BIT_MILLIS_PER_BYTE_SECOND,
                        rate,
                        suppliers[workload.stageOf(task)]);
    }

    /** How many tasks supply the stage's shuffle; 0 if fetching can take no time. */
    public int suppliers(int stage) {
        return suppliers[stage];
    }

    /** The stages whose durations depend on where this one runs. */
    public int[] readers(int stage) {
        return readers[stage];
    }

    /** The time to move so many bytes at a rate. */
    public static long transfer(long bytes, long rate) {
        return bytes == 0 || rate == Limits.NONE ? 0 : Exact.ceilRatio(bytes, BIT_MILLIS_PER_BYTE_SECOND, rate, 1);
    }
}
