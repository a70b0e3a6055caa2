package org.slotwise.simulator.resources;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.TwoPasses;

/** DyScale. Small jobs own the fast cores and large ones the slow, and each lends what it leaves idle. */
public final class SpeedPools implements Share, Placement {
    private static final String INTERACTIVE = "interactive";

    private final Control control;
    private final Placement placement;

    public SpeedPools(Control control) {
        this.control = control;
        Fleet fleet = control.fleet();
        DoubleSummaryStatistics speeds = IntStream.range(0, fleet.nodeCount())
                .mapToDouble(node -> fleet.server(node).speed().approximate())
                .summaryStatistics();
        double divide = (speeds.getMin() + speeds.getMax()) / 2;
        placement = new TwoPasses(
                control,
                new BestNode(
                        control,
                        (stage, node) -> (fleet.server(node).speed().approximate() > divide)
                                        == stage.job().pool().rules().name().equals(INTERACTIVE)
                                ? 0
                                : BestNode.UNSUITED),
                Parts.closest(control, Fleet.NO_TIER));
    }

    @Override
    public Pool poolOf(JobRun job, Pool root) {
        return root.child(job.tasksLeft() <= control.settings().get(Setting.SMALL_JOB) ? INTERACTIVE : "batch");
    }

    @Override
    public boolean place(StageRun stage) {
        return placement.place(stage);
    }
}
