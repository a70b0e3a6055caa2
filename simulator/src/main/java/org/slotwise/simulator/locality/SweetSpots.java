package org.slotwise.simulator.locality;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.BestNode;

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
        IntStream.range(0, fleet.nodeCount())
                .forEach(node -> byRack[fleet.rackOf(node)] += control.suppliersOn(stage, node));
        control.at(control.now() + nodeWait, () -> {});
        control.at(control.now() + nodeWait + rackWait, () -> {});
        return new Spot(
                IntStream.range(0, fleet.nodeCount())
                        .filter(stage::allows)
                        .boxed()
                        .max(Comparator.<Integer>comparingInt(node -> byRack[fleet.rackOf(node)])
                                .thenComparingInt(node -> control.suppliersOn(stage, node)))
                        .orElseThrow(),
                control.now());
    }

    @Override
    public boolean place(StageRun stage) {
        if (stage.typical().shuffle() == 0) {
            return Parts.closest(control, Fleet.NO_TIER).place(stage);
        }
        Spot spot = spots.computeIfAbsent(stage, this::find);
        long waited = control.now() - spot.since();
        int rack = control.fleet().rackOf(spot.node());
        return new BestNode(
                        control,
                        (same, node) -> node == spot.node()
                                ? -Double.MAX_VALUE
                                : waited >= nodeWait && control.fleet().rackOf(node) == rack
                                        ? -1.0 - control.suppliersOn(stage, node)
                                        : waited >= nodeWait + rackWait ? 0 : BestNode.UNSUITED)
                .place(stage);
    }

    @Override
    public void finished(JobRun job) {
        job.stages().forEach(spots::remove);
    }
}
