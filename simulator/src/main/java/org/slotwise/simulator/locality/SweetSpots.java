package org.slotwise.simulator.locality;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/** LARTS. A reduce waits for the node with most of its input in the rack with most; then for that rack; then for none. */
public final class SweetSpots implements Placement {
    private record Spot(int node, long since) {}

    private final Control control;
    private final long nodeWait;
    private final long rackWait;
    private final Map<StageRun, Spot> spots = new HashMap<>();

    public SweetSpots(Control control) {
        this.control = control;
        nodeWait = control.settings().millis(Setting.NODE_WAIT);
        rackWait = control.settings().millis(Setting.RACK_WAIT);
    }

    private Spot find(StageRun stage) {
        Fleet fleet = control.fleet();
        int[] byRack = new int[fleet.rackCount()];
        for (int node = 0; node < fleet.nodeCount(); node++) {
            byRack[fleet.rackOf(node)] += control.suppliersOn(stage, node);
        }
        control.at(control.now() + nodeWait, () -> {});
        control.at(control.now() + nodeWait + rackWait, () -> {});
        int best = -1;
        for (int node = 0; node < fleet.nodeCount(); node++) {
            int lead = best < 0 ? 1 : byRack[fleet.rackOf(node)] - byRack[fleet.rackOf(best)];
            if (lead >= 0
                    && stage.allows(node)
                    && (lead > 0 || control.suppliersOn(stage, node) > control.suppliersOn(stage, best))) {
                best = node;
            }
        }
        return new Spot(best, control.now());
    }

    @Override
    public boolean place(StageRun stage) {
        if (stage.typical().shuffle() == 0) {
            return Parts.closest(control, Fleet.NO_TIER).place(stage);
        }
        Spot spot = spots.computeIfAbsent(stage, this::find);
        long waited = control.now() - spot.since();

        if (control.start(stage.closestTask(spot.node()), spot.node())) {
            return true;
        }
        int[] rack = waited < nodeWait
                ? new int[0]
                : control.fleet().nodesOfRack(control.fleet().rackOf(spot.node()));
        int[] open = Arrays.stream(rack)
                .filter(node -> control.rooms().hasRoom(stage, node))
                .toArray();
        return Arrays.stream(Buckets.sorted(open.length, i -> -control.suppliersOn(stage, open[i])))
                        .anyMatch(i -> control.start(stage.closestTask(open[i]), open[i]))
                || ((waited >= nodeWait + rackWait || control.root().running() == 0)
                        && Parts.closest(control, Fleet.NO_TIER).place(stage));
    }

    @Override
    public void finished(JobRun job) {
        job.stages().forEach(spots::remove);
    }
}
