package org.slotwise.model.cluster.instance;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;

/** Where a stage's tasks may run, whatever else runs there: labels, cores, memory and the job's storage tag. */
public final class Eligibility {
    private static final int ANY_TIER = -2;
    private static final int MISSING_TIER = -3;

    private final Fleet fleet;
    private final Workload workload;
    private final int[] tags;
    private final BitSet[] allowed;
    private final int[][] groups;

    private record Needs(long millicores, long memory, List<String> labels, int tag) {}

    Eligibility(Fleet fleet, Workload workload) {
        this.fleet = fleet;
        this.workload = workload;
        tags = new int[workload.stageCount()];
        allowed = new BitSet[tags.length];
        groups = new int[tags.length][];
        Map<Needs, Integer> firstAlike = new HashMap<>();
        Map<BitSet, int[]> lists = new HashMap<>();
        for (int stage = 0; stage < tags.length; stage++) {
            Stage spec = workload.spec(stage);
            String tag = workload.jobs().spec(workload.jobOf(stage)).storage();
            int tier = tag == null ? ANY_TIER : fleet.tierNames().find(tag);
            tags[stage] = tier == -1 ? MISSING_TIER : tier;
            Integer alike = firstAlike.putIfAbsent(
                    new Needs(spec.millicores(), spec.memory(), spec.requires(), tags[stage]), stage);
            allowed[stage] = alike == null ? hosts(stage) : allowed[alike];
            groups[stage] = alike == null
                    ? lists.computeIfAbsent(
                            allowed[stage], hosts -> hosts.stream().toArray())
                    : groups[alike];
        }
    }

    private BitSet hosts(int stage) {
        BitSet hosts = new BitSet();
        for (int group = 0; group < fleet.groupCount(); group++) {
            hosts.set(group, fleet.groupSize(group) > 0 && obstacle(stage, group) == null && hasTag(stage, group));
        }
        return hosts;
    }

    /** Whether the group has the tier that the stage's job is tagged with, if it is. */
    public boolean hasTag(int stage, int group) {
        return tags[stage] == ANY_TIER || fleet.place(fleet.firstNode(group), tags[stage]) != Fleet.NO_PLACE;
    }

    /** The label, cores or memory that the group's nodes lack, as in "needs …"; null if they lack none. */
    public @Nullable String obstacle(int stage, int group) {
        Stage spec = workload.spec(stage);
        ServerGroup server = fleet.group(group);
        for (String label : spec.requires()) {
            if (!server.labels().contains(label)) {
                return "needs label " + Names.quote(label) + ", which " + server.name() + " lacks";
            }
        }
        if (spec.millicores() > server.usableMillicores()) {
            return "needs " + Amounts.cores(spec.millicores()) + ", and " + server.name() + " has "
                    + Amounts.thousandths(server.usableMillicores());
        }
        return spec.memory() > server.usableMemory()
                ? "needs " + Amounts.size(spec.memory()) + " of memory, and " + server.name() + " has "
                        + Amounts.size(server.usableMemory())
                : null;
    }

    /** The groups with a place for the stage. Stages with the same groups share one array. */
    public int[] groups(int stage) {
        return groups[stage];
    }

    public boolean allowsGroup(int stage, int group) {
        return allowed[stage].get(group);
    }

    public boolean allowsTier(int stage, int tier) {
        return tags[stage] == ANY_TIER || tags[stage] == tier;
    }

    public boolean allows(int stage, int place) {
        return allowsTier(stage, fleet.tierOf(place)) && allowsGroup(stage, fleet.groupOf(fleet.nodeOf(place)));
    }
}
