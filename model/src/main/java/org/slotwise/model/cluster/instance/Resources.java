package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.ServerGroup;

/**
 * What running tasks hold, and how much of it a node has. Resources are numbered: cores, memory, each kind of slot,
 * then each tier's scratch space.
 */
public final class Resources {
    public static final int CORES = 0;
    public static final int MEMORY = 1;

    private static final int FIRST_SLOT = 2;

    private final Fleet fleet;
    private final Workload workload;
    private final Storage storage;
    private final Names kinds;
    private final int firstTier;
    private final int[] slotOf;
    private final int[][] limited;

    Resources(Fleet fleet, Workload workload, Storage storage) {
        this.fleet = fleet;
        this.workload = workload;
        this.storage = storage;
        kinds = new Names(
                "kind",
                IntStream.range(0, fleet.groupCount())
                        .mapToObj(fleet::group)
                        .flatMap(group -> group.slots().keySet().stream())
                        .distinct()
                        .toList());
        firstTier = FIRST_SLOT + kinds.size();
        slotOf = new int[workload.stageCount()];
        Arrays.setAll(slotOf, stage -> kinds.find(workload.kind(stage)));
        limited = new int[fleet.groupCount()][];
        Arrays.setAll(limited, group -> limitsOf(fleet.group(group)));
    }

    private int[] limitsOf(ServerGroup group) {
        IntArrayList resources = IntArrayList.of(CORES);
        if (group.memory() != Limits.NONE) {
            resources.add(MEMORY);
        }
        group.slots().keySet().forEach(kind -> resources.add(FIRST_SLOT + kinds.require(kind)));
        group.storage().stream()
                .filter(tier -> tier.capacity() != Limits.NONE)
                .forEach(tier -> resources.add(ofTier(fleet.tierNames().require(tier.name()))));
        return resources.toIntArray();
    }

    public int count() {
        return firstTier + fleet.tierNames().size();
    }

    public int ofTier(int tier) {
        return firstTier + tier;
    }

    /** The slot that the stage's tasks take, or -1 if no server limits their kind. */
    public int slot(int stage) {
        return slotOf[stage] < 0 ? -1 : FIRST_SLOT + slotOf[stage];
    }

    public boolean isTier(int resource) {
        return resource >= firstTier;
    }

    /** The resources that have a limit on the group's nodes, cores first. */
    public int[] limited(int group) {
        return limited[group];
    }

    /** What running tasks may hold together, for one of the node's {@link #limited} resources. */
    public long capacity(int node, int resource) {
        ServerGroup server = fleet.server(node);
        if (resource < FIRST_SLOT) {
            return resource == CORES ? server.usableMillicores() : server.usableMemory();
        }
        return isTier(resource)
                ? Math.max(0, storage.free(fleet.place(node, resource - firstTier)))
                : server.slots().getOrDefault(kinds.get(resource - FIRST_SLOT), 0);
    }

    /** What the task holds while it runs on that tier. */
    public long demand(int task, int tier, int resource) {
        int stage = workload.stageOf(task);
        if (resource < FIRST_SLOT) {
            return resource == CORES
                    ? workload.spec(stage).millicores()
                    : workload.spec(stage).memory();
        }
        if (isTier(resource)) {
            return tier == resource - firstTier ? scratch(task) : 0;
        }
        return slotOf[stage] == resource - FIRST_SLOT ? 1 : 0;
    }

    /** What the task holds of the resource on the tier where that is most. */
    public long mostDemand(int task, int resource) {
        return demand(task, resource - firstTier, resource);
    }

    public long scratch(int task) {
        return workload.shuffle(task) + workload.output(task);
    }

    /** A resource of which the task needs more than the empty place has, or -1. */
    public int lacking(int task, int place) {
        int node = fleet.nodeOf(place);
        for (int resource : limited[fleet.groupOf(node)]) {
            if (demand(task, fleet.tierOf(place), resource) > capacity(node, resource)) {
                return resource;
            }
        }
        return -1;
    }

    public String name(int resource) {
        if (resource < FIRST_SLOT) {
            return resource == CORES ? "cores" : "memory";
        }
        return isTier(resource)
                ? "tier " + fleet.tierNames().get(resource - firstTier)
                : kinds.get(resource - FIRST_SLOT) + " slots";
    }

    /** In cores, bytes or slots. */
    public BigDecimal number(int resource, long amount) {
        return resource == CORES ? Amounts.thousandths(amount) : BigDecimal.valueOf(amount);
    }

    public String amount(int resource, long amount) {
        return resource == MEMORY || isTier(resource)
                ? Amounts.size(amount)
                : number(resource, amount).toPlainString();
    }
}
