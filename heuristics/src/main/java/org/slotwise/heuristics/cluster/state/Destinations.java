package org.slotwise.heuristics.cluster.state;

import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Storage;
import org.slotwise.model.cluster.instance.Workload;

/** Random places for a task to move to, biased towards those where it would be quick. */
public final class Destinations {
    private Destinations() {}

    /** A node with one of its replicas, a node with another task of its job, or any node. */
    public static int pick(Instance instance, int task, IntUnaryOperator nodeOfTask, SplittableRandom random) {
        Workload workload = instance.workload();
        Storage storage = instance.storage();
        int stage = workload.stageOf(task);
        int draw = Draws.below(random, 8);
        if (draw < 3 && storage.firstReplica(task) < storage.firstReplica(task + 1)) {
            return instance.fleet()
                    .nodeOf(storage.placeOf(
                            Draws.between(random, storage.firstReplica(task), storage.firstReplica(task + 1))));
        }
        boolean shuffles = instance.durations().suppliers(stage) > 0
                || instance.durations().readers(stage).length > 0;
        if (draw < 5 && shuffles) {
            int job = workload.jobOf(stage);
            return nodeOfTask.applyAsInt(
                    Draws.between(random, workload.firstTaskOfJob(job), workload.firstTaskOfJob(job + 1)));
        }
        Fleet fleet = instance.fleet();
        int[] groups = instance.eligibility().groups(stage);
        if (groups.length == fleet.groupCount()) {
            return Draws.below(random, fleet.nodeCount());
        }
        int group = Draws.oneOf(random, groups);
        return fleet.firstNode(group) + Draws.below(random, fleet.groupSize(group));
    }

    /** Mostly the fastest tier of the node that the task is allowed, sometimes another; {@link Fleet#NO_PLACE} if none. */
    public static int place(Instance instance, int task, int node, SplittableRandom random) {
        Fleet fleet = instance.fleet();
        int stage = instance.workload().stageOf(task);
        if (!instance.eligibility().allowsGroup(stage, fleet.groupOf(node))) {
            return Fleet.NO_PLACE;
        }
        int first = fleet.firstPlace(node);
        int count = fleet.firstPlace(node + 1) - first;
        if (count == 1) {
            return first;
        }
        long scratch = instance.resources().scratch(task);
        int skipped = Draws.below(random, 4) == 0 ? first + Draws.below(random, count) : Fleet.NO_PLACE;
        int best = Fleet.NO_PLACE;
        long bestRate = -1;
        for (int place = first; place < first + count; place++) {
            long rate = place == skipped || scratch > instance.storage().free(place)
                    ? 0
                    : fleet.storage(place).write();
            if (rate > bestRate && instance.eligibility().allowsTier(stage, fleet.tierOf(place))) {
                best = place;
                bestRate = rate;
            }
        }
        return best;
    }
}
