package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.BitSet;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * Delay scheduling (Zaharia and others, 2010). A stage that finds no node with its data lets others go first for a while,
 * then takes the data's rack, and later any node. It stays at that level until it is local again.
 */
public final class DelayPlacement implements Placement {
    private static final long NOT_WAITING = -1;
    private static final int RACK_PROBES = 8;

    private final Control control;
    private final long nodeWait;
    private final long rackWait;
    private final int tier;
    private final Placement closest;
    private final DataWatch watch;

    /** By stage, when it was first passed over since it was last local. */
    private final Int2LongOpenHashMap since = new Int2LongOpenHashMap();

    private final BitSet alarmed = new BitSet();

    /** The waits are milliseconds. Tasks go on that tier if they may. */
    public DelayPlacement(Control control, long nodeWait, long rackWait, int tier) {
        this.control = control;
        this.nodeWait = nodeWait;
        this.rackWait = rackWait;
        this.tier = tier;
        closest = Parts.closest(control, tier);
        watch = new DataWatch(control, tier);
        since.defaultReturnValue(NOT_WAITING);
    }

    public static DelayPlacement of(Control control) {
        return new DelayPlacement(
                control,
                control.settings().millis(Setting.NODE_WAIT),
                control.settings().millis(Setting.RACK_WAIT),
                Fleet.NO_TIER);
    }

    /** The Capacity Scheduler counts missed offers, at most one from each node. Each node makes one a heartbeat. */
    public static DelayPlacement byMissedOffers(Control control, int tier) {
        int nodes = control.fleet().nodeCount();
        long wait = Math.round(control.settings().millis(Setting.HEARTBEAT)
                * Math.min(nodes, control.settings().get(Setting.MISSED_OFFERS))
                / nodes);
        return new DelayPlacement(control, wait, wait, tier);
    }

    @Override
    public boolean isChoosy() {
        return false;
    }

    @Override
    public boolean place(StageRun stage) {
        if (!stage.isLocated()) {
            return closest.place(stage);
        }
        if (watch.startLocal(stage)) {
            since.remove(stage.number());
            return true;
        }
        since.putIfAbsent(stage.number(), control.now());
        long waited = control.now() - since.get(stage.number());
        if (waited >= nodeWait && startInRack(stage)) {
            return true;
        }
        if (waited >= nodeWait + rackWait) {
            return closest.place(stage);
        }
        if (waited < nodeWait) {
            watch.park(stage);
        }
        // One alarm at a time, however often the wait begins anew: it is never later than the next one would be.
        if (!alarmed.get(stage.number())) {
            alarmed.set(stage.number());
            control.at(
                    control.now()
                            + Math.min(
                                    nodeWait == 0 ? rackWait : nodeWait,
                                    (waited < nodeWait ? nodeWait : nodeWait + rackWait) - waited),
                    () -> {
                        alarmed.clear(stage.number());
                        control.park(stage, false);
                    });
        }
        return false;
    }

    /** The first task's own racks nearly always have room, and are quicker to try than all nodes. */
    private boolean startInRack(StageRun stage) {
        int task = stage.anyTask();
        for (int replica = 0;
                replica < stage.replicas(task)
                        && control.rooms().mostWithRoom(stage) > control.fleet().rackCount();
                replica++) {
            int[] rack = control.fleet().nodesOfRack(control.fleet().rackOf(stage.holder(task, replica)));
            for (int i = 0; i < Math.min(rack.length, RACK_PROBES); i++) {
                int node = rack[(task + i) % rack.length];
                if (control.rooms().hasRoom(stage, node) && control.start(task, node, tier)) {
                    return true;
                }
            }
        }
        return control.rooms().anyWithRoom(stage, node -> control.start(stage.rackTask(node), node, tier));
    }

    @Override
    public void ended(TaskRun attempt) {
        watch.ended(attempt);
    }

    @Override
    public void repaired(int node) {
        watch.freed(node);
    }
}
