package org.slotwise.simulator.engine;

import java.util.function.ToLongFunction;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;

/** What a task of a stage spends its milliseconds on, on one kind of server. */
public record Terms(double compute, double disk, double shuffle) {
    public double total() {
        return compute + disk + shuffle;
    }

    public boolean isCpuBound() {
        return compute >= disk + shuffle;
    }

    /** With local data. */
    static Terms mean(Instance instance, int stage, int group) {
        int tasks = instance.workload().spec(stage).tasks();
        return of(instance, stage, group, amounts -> amounts.total(tasks) / tasks, false);
    }

    static Terms of(Instance instance, int stage, int group, ToLongFunction<PerTask> typical, boolean far) {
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
        return new Terms(
                typical.applyAsLong(spec.work())
                                / instance.durations().speed(stage, group).approximate()
                        + typical.applyAsLong(spec.fixed()),
                (double) Durations.transfer(typical.applyAsLong(spec.input()), read)
                        + Durations.transfer(
                                typical.applyAsLong(spec.output()),
                                fleet.storage(place).write()),
                (double) Durations.transfer(inRack, fleet.network().rack())
                        + Durations.transfer(shuffle - inRack, fleet.network().remote()));
    }
}
