package org.slotwise.simulator.deadlines;

import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.StageDeadlines;

/** PRM. A stage that follows others waits until their part of the job's period is over. */
public final class PausedReduces implements Placement {
    private final Control control;
    private final StageDeadlines parts;
    private final Placement closest;

    public PausedReduces(Control control, StageDeadlines parts) {
        this.control = control;
        this.parts = parts;
        closest = Parts.closest(control, Fleet.NO_TIER);
    }

    @Override
    public boolean place(StageRun stage) {
        long period = stage.job().period();
        long start = period == Limits.NONE || !stage.isReduce() ? 0 : Math.round(parts.start(stage, period));
        if (start <= control.now()) {
            return closest.place(stage);
        }
        control.park(stage, true);
        control.at(start, () -> control.park(stage, false));
        return false;
    }
}
