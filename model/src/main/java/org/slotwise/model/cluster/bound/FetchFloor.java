package org.slotwise.model.cluster.bound;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Network;

/**
 * The least fetch times in plans that end by a given time: only so many of a stage's suppliers fit on one node by
 * then, and the rest of the shuffle crosses the network.
 */
final class FetchFloor {
    private final Instance instance;
    /** By reading stage and group, the fewest suppliers on other nodes and, apart, on other racks; null if none. */
    private final int[] @Nullable [] elsewhere;

    /** @param endOfJob the time by which each job is supposed to end */
    FetchFloor(Relaxation plain, IntToLongFunction endOfJob) {
        instance = plain.instance();
        Workload workload = instance.workload();
        elsewhere = new int[workload.stageCount()][];
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            int[] readers = instance.durations().readers(stage);
            for (int group = 0; readers.length > 0 && group < instance.fleet().groupCount(); group++) {
                long end = endOfJob.applyAsLong(workload.jobOf(stage));
                int left = workload.spec(stage).tasks() - mostOnOneNode(plain, stage, group, end);
                boolean otherRacks = left > 0 && sharesNoRack(stage, group);
                for (int i = 0; left > 0 && i < readers.length; i++) {
                    int[] counts = Objects.requireNonNullElse(
                            elsewhere[readers[i]], new int[2 * instance.fleet().groupCount()]);
                    counts[2 * group + (otherRacks ? 1 : 0)] += left;
                    elsewhere[readers[i]] = counts;
                }
            }
        }
    }

    private boolean sharesNoRack(int stage, int group) {
        return Arrays.stream(instance.eligibility().groups(stage))
                .noneMatch(host -> instance.fleet().shareRack(host, group));
    }

    private int mostOnOneNode(Relaxation plain, int stage, int group, long end) {
        if (!instance.eligibility().allowsGroup(stage, group)) {
            return 0;
        }
        Workload workload = instance.workload();
        long[] times = new long[workload.spec(stage).tasks()];
        Arrays.setAll(times, i -> plain.least(workload.firstTask(stage) + i, group));
        Arrays.sort(times);
        long window = Math.max(0, end - instance.jobs().release(workload.jobOf(stage)));
        long room = Exact.multiply(window, plain.concurrency(stage, group));
        int count = 0;
        for (; count < times.length && times[count] <= room; count++) {
            room -= times[count];
        }
        return count;
    }

    boolean isEmpty() {
        return Arrays.stream(elsewhere).allMatch(Objects::isNull);
    }

    long least(int task, int group) {
        int[] counts = elsewhere[instance.workload().stageOf(task)];
        Durations durations = instance.durations();
        if (counts == null) {
            return 0;
        }
        // The two terms round up apart, so a split of the parts is no quicker than the faster link for all of them.
        int anywhere = counts[2 * group];
        int remote = counts[2 * group + 1];
        Network network = instance.fleet().network();
        return network.rack() >= network.remote() && remote == 0
                ? durations.fetchInRack(task, anywhere)
                : durations.fetchRemote(task, remote + (network.rack() >= network.remote() ? 0 : anywhere));
    }
}
