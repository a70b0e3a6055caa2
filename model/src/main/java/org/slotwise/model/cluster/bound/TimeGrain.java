package org.slotwise.model.cluster.bound;

import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Storage;
import org.slotwise.model.cluster.instance.Workload;

/**
 * The greatest time that divides every duration, release, delay and deadline. Once the nodes and the order are chosen,
 * the best start times solve a system of differences, so some optimal plan has all its times on this grain.
 */
public final class TimeGrain {
    private TimeGrain() {}

    public static long of(Instance instance) {
        Workload workload = instance.workload();
        long grain = 0;
        for (int job = 0; job < instance.jobs().count(); job++) {
            long deadline = instance.jobs().deadline(job);
            grain = Exact.gcd(Exact.gcd(grain, instance.jobs().release(job)), deadline == Limits.NONE ? 0 : deadline);
        }
        for (int task = 0; task < workload.taskCount() && grain != 1; task++) {
            grain = Exact.gcd(grain, workload.spec(workload.stageOf(task)).delay());
            grain = withTerms(instance, task, grain);
        }
        return Math.max(1, grain);
    }

    private static long withTerms(Instance instance, int task, long start) {
        Fleet fleet = instance.fleet();
        Durations durations = instance.durations();
        Storage storage = instance.storage();
        int stage = instance.workload().stageOf(task);
        long input = instance.workload().input(task);
        long grain = Exact.gcd(start, Durations.transfer(input, fleet.network().rack()));
        grain = Exact.gcd(grain, Durations.transfer(input, fleet.network().remote()));
        for (int replica = storage.firstReplica(task); replica < storage.firstReplica(task + 1); replica++) {
            grain = Exact.gcd(
                    grain,
                    Durations.transfer(
                            input, fleet.storage(storage.placeOf(replica)).read()));
        }
        for (int group : instance.eligibility().groups(stage)) {
            int node = fleet.firstNode(group);
            for (int place = fleet.firstPlace(node); place < fleet.firstPlace(node + 1); place++) {
                grain = Exact.gcd(grain, durations.compute(task, group) + durations.write(task, place));
            }
        }
        // Trying every split of a wide shuffle would take quadratic time, for a grain that is nearly always 1.
        int parts = durations.suppliers(stage);
        for (int count = 1; count <= parts && grain != 1; count++) {
            grain = count > 64
                    ? 1
                    : Exact.gcd(
                            Exact.gcd(grain, durations.fetchInRack(task, count)), durations.fetchRemote(task, count));
        }
        return grain;
    }
}
