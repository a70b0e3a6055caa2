package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;

/**
 * The cluster with each server group pooled. A <em>row</em> is one resource of one group. A task runs on any tier of
 * any group that allows it, for the least time that it could take there.
 */
public final class Relaxation {
    private final Instance instance;
    private final Fleet fleet;
    private final int[] firstRow;
    private final int[] rowResource;
    private final double[] perCapacity;
    private final int[][] places;
    private final @Nullable FetchFloor fetchFloor;

    public Relaxation(Instance instance) {
        this(instance, null);
    }

    Relaxation(Instance instance, @Nullable FetchFloor fetchFloor) {
        this.instance = instance;
        this.fetchFloor = fetchFloor;
        fleet = instance.fleet();
        firstRow = new int[fleet.groupCount() + 1];
        places = new int[fleet.groupCount()][];
        IntArrayList resources = new IntArrayList();
        DoubleArrayList inverses = new DoubleArrayList();
        for (int group = 0; group < fleet.groupCount(); group++) {
            for (int resource : instance.resources().limited(group)) {
                double capacity = nodes(group)
                        .mapToDouble(node -> instance.resources().capacity(node, resource))
                        .sum();
                if (capacity > 0) {
                    resources.add(resource);
                    inverses.add(1 / capacity);
                }
            }
            firstRow[group + 1] = resources.size();
            places[group] = roomiestPlaces(group);
        }
        rowResource = resources.toIntArray();
        perCapacity = inverses.toDoubleArray();
    }

    private IntStream nodes(int group) {
        return IntStream.range(fleet.firstNode(group), fleet.firstNode(group + 1));
    }

    private int[] roomiestPlaces(int group) {
        int tiers = fleet.groupSize(group) == 0
                ? 0
                : Math.max(1, fleet.group(group).storage().size());
        return IntStream.range(0, tiers)
                .map(tier -> nodes(group)
                        .map(node -> fleet.firstPlace(node) + tier)
                        .reduce((a, b) ->
                                instance.storage().free(b) > instance.storage().free(a) ? b : a)
                        .orElseThrow())
                .toArray();
    }

    public Instance instance() {
        return instance;
    }

    int rowCount() {
        return rowResource.length;
    }

    /** The group's rows end where the next group's begin. */
    int firstRow(int group) {
        return firstRow[group];
    }

    int resource(int row) {
        return rowResource[row];
    }

    double capacity(int row) {
        return 1 / perCapacity[row];
    }

    /** For each of the group's tiers, the place with the most room, which stands for all. */
    int[] places(int group) {
        return places[group];
    }

    /** The terms of the least duration that do not depend on the tier. */
    long leastOnGroup(int task, int group) {
        Durations durations = instance.durations();
        long fetch = fetchFloor == null ? 0 : fetchFloor.least(task, group);
        return durations.compute(task, group) + durations.leastRead(task, group) + fetch;
    }

    /** The least duration on one of the {@link #places} of an allowed group, or {@link Limits#NONE}. */
    long least(int task, int place, long onGroup) {
        if (!instance.eligibility().allowsTier(instance.workload().stageOf(task), fleet.tierOf(place))) {
            return Limits.NONE;
        }
        long least = onGroup + instance.durations().write(task, place);
        return least == 0 || instance.resources().lacking(task, place) < 0 ? least : Limits.NONE;
    }

    /** The least duration on any tier of an allowed group, or {@link Limits#NONE}. */
    long least(int task, int group) {
        long onGroup = leastOnGroup(task, group);
        long least = Limits.NONE;
        for (int place : places[group]) {
            least = Math.min(least, least(task, place, onGroup));
        }
        return least;
    }

    /** The part of the row that the task holds while it runs on that place. */
    double share(int task, int place, int row) {
        return instance.resources().demand(task, fleet.tierOf(place), rowResource[row]) * perCapacity[row];
    }

    /** No node of the group runs more of the stage's tasks at once. */
    long concurrency(int stage, int group) {
        Workload workload = instance.workload();
        Resources resources = instance.resources();
        int first = workload.firstTask(stage);
        long most = workload.spec(stage).tasks();
        for (int resource : resources.limited(group)) {
            long demand = resources.isTier(resource) ? 0 : resources.demand(first, Fleet.NO_TIER, resource);
            if (demand > 0) {
                most = Math.min(most, resources.capacity(fleet.firstNode(group), resource) / demand);
            }
        }
        long scratch = workload.spec(stage).shuffle().least()
                + workload.spec(stage).output().least();
        long onTiers = 0;
        for (int place : places[group]) {
            if (instance.eligibility().allowsTier(stage, fleet.tierOf(place))) {
                long room = Math.max(0, instance.storage().free(place));
                onTiers += scratch == 0 || room == Limits.NONE ? most : Math.min(most, room / scratch);
            }
        }
        return Math.min(most, onTiers);
    }
}
