package org.slotwise.simulator;

import java.util.List;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.deadlines.DependencyValues;
import org.slotwise.simulator.deadlines.EffectiveSequence;
import org.slotwise.simulator.deadlines.MostOnTime;
import org.slotwise.simulator.deadlines.PausedReduces;
import org.slotwise.simulator.deadlines.RealTimeLevel;
import org.slotwise.simulator.deadlines.RecedingHorizon;
import org.slotwise.simulator.deadlines.Urgencies;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.locality.Transfers;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.DeadlineAdmission;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.NodeWatch;
import org.slotwise.simulator.parts.StageDeadlines;
import org.slotwise.simulator.parts.TaskChoice;
import org.slotwise.simulator.parts.TwoPasses;

/** The literature's further schedulers for deadlines and workflows. */
final class DeadlineSchedulers {
    static final List<Scheduler> ALL = List.of(
            new Scheduler(
                    "daps", "The most jobs that can be on time go first, and preempt the rest", (parts, control) -> {
                        MostOnTime order = new MostOnTime(control);
                        parts.order(order).preemption(order);
                    }),
            new Scheduler(
                    "rds",
                    "Jobs whose work cannot be put off past a horizon go first; the rest share evenly",
                    (parts, control) -> {
                        RecedingHorizon order = new RecedingHorizon(control);
                        parts.order(order).preemption(order);
                    }),
            new Scheduler(
                    "damrt",
                    "By time needed over slack; maps go where reading and blocking take least",
                    (parts, control) -> parts.order(Urgencies.order(new Urgencies(control)::bySlack))
                            .placement(new BestNode(control, Transfers.joining(parts, control)::blockedRead))),
            new Scheduler(
                    "edf-td",
                    "By deadline; any job's near task of least laxity before a far one",
                    (parts, control) -> parts.order(DeadlineOrder::byDeadline).placement(leastLaxity(control))),
            new Scheduler(
                    "edf-mr",
                    "edf-td, but jobs that can still be on time go first",
                    (parts, control) -> parts.order(Urgencies.order(new Urgencies(control)::byHope))
                            .placement(leastLaxity(control))),
            new Scheduler(
                    "prm",
                    "The shortest period first; reduces pause until the maps' part of it is over",
                    (parts, control) -> parts.order(job -> (double) job.period())
                            .placement(new PausedReduces(control, StageDeadlines.joining(parts)))),
            new Scheduler(
                    "sames",
                    "Keeps the best sequence that meets all deadlines; admits only if one remains",
                    (parts, control) -> {
                        EffectiveSequence sequence = new EffectiveSequence(control);
                        parts.order(sequence).admission(sequence);
                    }),
            new Scheduler(
                    "two-level",
                    "Jobs with deadlines sample their tasks, run on the fewest slots, and preempt the others",
                    (parts, control) -> {
                        RealTimeLevel level = new RealTimeLevel(control);
                        parts.order(DeadlineOrder::byDeadline).share(level).preemption(level);
                    }),
            new Scheduler(
                    "mtsd",
                    "By the slots that each stage lacks for its own deadline; fast nodes first",
                    (parts, control) -> {
                        StageDeadlines deadlines = StageDeadlines.joining(parts);
                        parts.order(Urgencies.order(job -> new Urgencies(control).byStageSlotsLacking(job, deadlines)))
                                .placement(BestNode.fastest(control));
                    }),
            new Scheduler(
                    "adaptive",
                    "By the slots that each job lacks; a stage prefers the nodes that accelerate it",
                    (parts, control) -> parts.order(Urgencies.order(new Urgencies(control)::bySlotsLacking))
                            .placement(new BestNode(control, (stage, node) -> -stage.affinity(node)))),
            new Scheduler(
                    "rtmr",
                    "Admits a job only if all stay on time with every task at its longest",
                    (parts, control) ->
                            parts.order(DeadlineOrder::byDeadline).admission(DeadlineAdmission.byWorstCase(control))),
            new Scheduler(
                    "slo",
                    "The fewest slots for each deadline; the rest to the job that one more helps most",
                    (parts, control) ->
                            parts.order(new DeadlineOrder(control, new Urgencies(control)::byMarginalGain))),
            new Scheduler(
                    "ras",
                    "Evens out a utility of deadline progress, and spreads each job over the nodes",
                    (parts, control) -> {
                        NodeWatch nodes = NodeWatch.joining(parts, control);
                        parts.order(Urgencies.order(new Urgencies(control)::byUtility))
                                .placement(new BestNode(
                                        control,
                                        (stage, node) -> nodes.count(
                                                node,
                                                other -> other.stage().job().equals(stage.job()))));
                    }),
            new Scheduler(
                    "workflow-progress",
                    "The workflow farthest behind the plan made at its submission goes first",
                    (parts, control) -> {
                        StageDeadlines deadlines = StageDeadlines.joining(parts);
                        parts.order(Urgencies.order(job -> new Urgencies(control).byLag(job, deadlines)));
                    }),
            new Scheduler(
                    "ivh",
                    "Over all workflows, the stage with the longest chain behind it is released first",
                    (parts, control) -> {
                        DependencyValues values = new DependencyValues(control);
                        parts.order(values).placement(values);
                    }));

    private DeadlineSchedulers() {}

    /** A job's tasks share its deadline, so the one with most to read has the least laxity. */
    private static Placement leastLaxity(Control control) {
        TaskChoice.Score longest = (stage, task, node) -> (double) -stage.readTime(task, node);
        return new TwoPasses(
                control, TaskChoice.nearest(1, longest).inTurn(control), Parts.closest(control, Fleet.NO_TIER));
    }
}
