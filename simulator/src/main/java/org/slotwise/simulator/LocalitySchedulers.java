package org.slotwise.simulator;

import java.util.List;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.locality.HostedBlocks;
import org.slotwise.simulator.locality.NextNodes;
import org.slotwise.simulator.locality.Reservation;
import org.slotwise.simulator.locality.SweetSpots;
import org.slotwise.simulator.locality.Transfers;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.DelayPlacement;
import org.slotwise.simulator.parts.Matchmaking;
import org.slotwise.simulator.parts.NodeWatch;
import org.slotwise.simulator.parts.TaskChoice;
import org.slotwise.simulator.parts.TwoPasses;

/** The literature's further schedulers that keep tasks near their data. */
final class LocalitySchedulers {
    static final List<Scheduler> ALL = List.of(
            new Scheduler(
                    "fair-locality",
                    "Fair; a stage waits for its data's nodes only if it is I/O-bound",
                    (parts, control) -> {
                        Placement patient = DelayPlacement.of(control);
                        Placement hasty = Parts.closest(control, Fleet.NO_TIER);
                        Schedulers.fair(parts, control)
                                .listener(patient)
                                .placement(stage -> (stage.typical().isCpuBound() ? hasty : patient).place(stage));
                    }),
            new Scheduler(
                    "saturation",
                    "Nodes with little local work choose first",
                    (parts, control) ->
                            parts.placement(new BestNode(control, HostedBlocks.joining(parts)::saturation))),
            new Scheduler(
                    "hybsmrp",
                    "By time waited over work left, with matchmaking's locality markers",
                    (parts, control) -> parts.order(JobOrder.ageing(job -> (job.arrival() - control.now() - 1)
                                    / Math.max(1, job.left(control.now()).work())))
                            .placement(new Matchmaking(control))),
            new Scheduler(
                    "maestro",
                    "saturation, and each node takes the block that its other holders would least likely run",
                    (parts, control) -> {
                        HostedBlocks hosted = HostedBlocks.joining(parts);
                        parts.placement(new BestNode(
                                control, hosted::saturation, TaskChoice.nearest(2, hosted::chanceElsewhere)));
                    }),
            new Scheduler(
                    "reserve",
                    "A task waits for its data's node if that is shorter than the transfer",
                    (parts, control) -> parts.placement(localFirst(
                            control, new Reservation(NodeWatch.joining(parts, control), HostedBlocks.joining(parts))))),
            new Scheduler(
                    "nks",
                    "A node without local work takes the task least likely to be local on the next k nodes",
                    (parts, control) -> parts.placement(localFirst(
                            control, TaskChoice.localOr(new NextNodes(control, NodeWatch.joining(parts, control)))))),
            new Scheduler(
                    "larts",
                    "A reduce goes to the richest node of the richest rack, relaxing over time",
                    (parts, control) -> parts.placement(new SweetSpots(control))),
            new Scheduler(
                    "throughput",
                    "Any job's local task first; then the one whose source has the fewest readers",
                    (parts, control) -> parts.placement(new TwoPasses(
                            control,
                            local(control),
                            TaskChoice.localOr(Transfers.joining(parts, control)::heat)
                                    .inTurn(control)))));

    private LocalitySchedulers() {}

    private static Placement local(Control control) {
        TaskChoice local = (stage, node) -> stage.isLocated() ? stage.localTask(node) : stage.anyTask();
        return local.inTurn(control);
    }

    private static Placement localFirst(Control control, TaskChoice otherwise) {
        Placement local = local(control);
        Placement other = otherwise.inTurn(control);
        return stage -> local.place(stage) || other.place(stage);
    }
}
