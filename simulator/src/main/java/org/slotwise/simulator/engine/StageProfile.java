package org.slotwise.simulator.engine;

import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;

/**
 * A stage as its history shows it, in milliseconds: its mean task on a typical core of those that allow it, with local data, and its
 * longest on the slowest, with remote data. It tells no task from another.
 *
 * @param slots how many of its tasks the empty cluster holds
 */
public record StageProfile(int tasks, double mean, double longest, double slots) {
    public static StageProfile of(Instance instance, int stage) {
        Fleet fleet = instance.fleet();
        Stage spec = instance.workload().spec(stage);
        double slots = 0;
        double rate = 0;
        double longest = 0;
        for (int group : instance.eligibility().groups(stage)) {
            double lanes = (double) lanes(instance, stage, group) * fleet.groupSize(group);
            slots += lanes;
            rate += lanes / Math.max(1, mean(instance, stage, group));
            longest = Math.max(
                    longest,
                    Terms.of(instance, stage, group, PerTask::most, true).total());
        }
        return new StageProfile(spec.tasks(), slots == 0 ? 1 : slots / rate, longest, Math.max(1, slots));
    }

    public static List<StageProfile> all(Instance instance) {
        return IntStream.range(0, instance.workload().stageCount())
                .mapToObj(stage -> of(instance, stage))
                .toList();
    }

    /** On so many nodes of one group. */
    public static StageProfile on(Instance instance, int stage, int group, int nodes) {
        return new StageProfile(
                instance.workload().spec(stage).tasks(),
                mean(instance, stage, group),
                Terms.of(instance, stage, group, PerTask::most, true).total(),
                Math.max(1, (double) nodes * lanes(instance, stage, group)));
    }

    /** The mean time of the stage's tasks on that group. */
    public static double mean(Instance instance, int stage, int group) {
        return Terms.mean(instance, stage, group).total();
    }

    /** How many of its tasks one node of the group holds, scratch space aside. */
    public static long lanes(Instance instance, int stage, int group) {
        Resources resources = instance.resources();
        long lanes = Limits.TASKS;
        for (int resource : resources.limited(group)) {
            long demand = resources.demand(instance.workload().firstTask(stage), Fleet.NO_TIER, resource);
            lanes = demand == 0
                    ? lanes
                    : Math.min(lanes, resources.capacity(instance.fleet().firstNode(group), resource) / demand);
        }
        return lanes;
    }
}
