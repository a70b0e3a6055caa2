package org.slotwise.simulator.engine;

import java.util.function.ToLongFunction;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.scenario.Blocks;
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
            longest = Math.max(longest, time(instance, stage, group, PerTask::most, true));
        }
        return new StageProfile(spec.tasks(), slots == 0 ? 1 : slots / rate, longest, Math.max(1, slots));
    }

    /** On so many nodes of one group. */
    public static StageProfile on(Instance instance, int stage, int group, int nodes) {
        return new StageProfile(
                instance.workload().spec(stage).tasks(),
                mean(instance, stage, group),
                time(instance, stage, group, PerTask::most, true),
                Math.max(1, (double) nodes * lanes(instance, stage, group)));
    }

    /** The mean time of the stage's tasks on that group. */
    public static double mean(Instance instance, int stage, int group) {
        int tasks = instance.workload().spec(stage).tasks();
        return time(instance, stage, group, amounts -> amounts.total(tasks) / tasks, false);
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

    private static double time(Instance instance, int stage, int group, ToLongFunction<PerTask> typical, boolean far) {
        Fleet fleet = instance.fleet();
        Stage spec = instance.workload().spec(stage);
        int place = fleet.firstPlace(fleet.firstNode(group));
        while (!instance.eligibility().allowsTier(stage, fleet.tierOf(place))) {
            place++;
        }
        long read = spec.blocks() instanceof Blocks.Remote
                ? fleet.network().remote()
                : Math.min(
                        fleet.storage(place).read(),
                        far && fleet.nodeCount() > 1 ? fleet.network().remote() : Limits.NONE);
        long shuffle = instance.durations().suppliers(stage) == 0 ? 0 : typical.applyAsLong(spec.shuffle());
        long inRack = far && fleet.rackCount() > 1 ? 0 : shuffle / fleet.rackCount();
        return typical.applyAsLong(spec.work())
                        / instance.durations().speed(stage, group).approximate()
                + typical.applyAsLong(spec.fixed())
                + Durations.transfer(typical.applyAsLong(spec.input()), read)
                + Durations.transfer(
                        typical.applyAsLong(spec.output()), fleet.storage(place).write())
                + Durations.transfer(inRack, fleet.network().rack())
                + Durations.transfer(shuffle - inRack, fleet.network().remote());
    }
}
