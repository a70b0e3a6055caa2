package org.slotwise.simulator.parts;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * He, Lu and Swanson (2011). Any job's local task starts at once. At a heartbeat, a node with room that has started
 * nothing since the last one takes one task that is not local.
 */
public final class Matchmaking implements Placement {
    private final Control control;
    private final Placement closest;
    private final long heartbeat;
    private final DataWatch watch;
    private final Set<StageRun> parked = new LinkedHashSet<>();

    /** By node, when a task last started there. */
    private final long[] lastStart;

    private long lastBeat = -1;

    public Matchmaking(Control control) {
        this.control = control;
        closest = Parts.closest(control, Fleet.NO_TIER);
        heartbeat = Math.max(1, control.settings().millis(Setting.HEARTBEAT));
        watch = new DataWatch(control, Fleet.NO_TIER);
        lastStart = new long[control.fleet().nodeCount()];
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
        long now = control.now();
        if (watch.startLocal(stage)
                || (now == lastBeat
                        && control.rooms()
                                .anyWithRoom(
                                        stage,
                                        node -> lastStart[node] <= now - heartbeat
                                                && control.start(stage.closestTask(node), node)))) {
            return true;
        }
        // With nothing running, a heartbeat that placed nothing would be followed by just such another.
        if (now == lastBeat
                && control.root().running() == 0
                && Arrays.stream(lastStart).allMatch(start -> start <= now - heartbeat)) {
            return false;
        }
        if (parked.isEmpty()) {
            control.at(now + heartbeat, this::beat);
        }
        parked.add(stage);
        watch.park(stage);
        return false;
    }

    private void beat() {
        lastBeat = control.now();
        parked.forEach(stage -> control.park(stage, false));
        parked.clear();
    }

    @Override
    public void started(TaskRun attempt) {
        lastStart[attempt.node()] = control.now();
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
