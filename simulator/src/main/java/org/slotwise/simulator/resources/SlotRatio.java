package org.slotwise.simulator.resources;

import java.util.Arrays;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.TwoPasses;

/** TuMM. Maps and reduces share the cores in the ratio of the work that their ready stages have left. */
public final class SlotRatio implements Placement {
    private final Control control;
    private final Placement placement;
    private final long[] held = new long[2];
    private final double[] work = new double[2];
    private long measuredAt = -1;

    public SlotRatio(Control control) {
        this.control = control;
        Placement closest = Parts.closest(control, Fleet.NO_TIER);
        placement = new TwoPasses(control, stage -> isBelowShare(stage) && closest.place(stage), closest);
    }

    private static int side(StageRun stage) {
        return stage.isReduce() ? 1 : 0;
    }

    private boolean isBelowShare(StageRun stage) {
        if (measuredAt < 0 || control.now() - measuredAt >= control.reviewPause()) {
            measuredAt = control.now();
            Arrays.fill(work, 0);
            control.jobs()
                    .forEach(job -> job.underWay()
                            .forEach(one -> work[side(one)] +=
                                    (one.waiting() + one.running().size()) * one.meanTime() * one.millicores()));
        }
        return held[side(stage)] * (work[0] + work[1]) < control.fleet().millicores() * work[side(stage)];
    }

    @Override
    public boolean place(StageRun stage) {
        return placement.place(stage);
    }

    @Override
    public void started(TaskRun attempt) {
        held[side(attempt.stage())] += attempt.stage().millicores();
    }

    @Override
    public void ended(TaskRun attempt) {
        held[side(attempt.stage())] -= attempt.stage().millicores();
    }
}
