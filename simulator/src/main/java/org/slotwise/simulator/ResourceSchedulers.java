package org.slotwise.simulator;

import java.util.List;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.NodeWatch;
import org.slotwise.simulator.parts.Pace;
import org.slotwise.simulator.parts.StageDeadlines;
import org.slotwise.simulator.resources.PrivateClusters;
import org.slotwise.simulator.resources.ShuffleAwareBalance;
import org.slotwise.simulator.resources.SlotRatio;
import org.slotwise.simulator.resources.SpeedPools;
import org.slotwise.simulator.resources.Spending;
import org.slotwise.simulator.resources.SpendingRates;
import org.slotwise.simulator.resources.StrongPairs;
import org.slotwise.simulator.resources.VirtualJobSet;

/** The literature's further schedulers for unlike servers, load and money. */
final class ResourceSchedulers {
    static final List<Scheduler> ALL = List.of(
            new Scheduler(
                    "tarazu",
                    "Maps stay local while the shuffle is critical; else they, and reduces, go to fast nodes",
                    (parts, control) -> {
                        ShuffleAwareBalance balance = new ShuffleAwareBalance(NodeWatch.joining(parts, control));
                        parts.listener(balance).placement(new BestNode(control, balance));
                    }),
            new Scheduler(
                    "dyscale",
                    "Fast cores for small jobs and slow ones for large, each lent when idle",
                    (parts, control) -> {
                        SpeedPools pools = new SpeedPools(control);
                        parts.share(pools).placement(pools);
                    }),
            new Scheduler(
                    "cash",
                    "CPU-bound stages go to the nodes that compute best, I/O-bound ones to the best disks",
                    (parts, control) -> parts.placement(new BestNode(
                            control,
                            (stage, node) -> stage.typical().isCpuBound()
                                    ? stage.on(node).compute()
                                    : stage.on(node).disk()))),
            new Scheduler(
                    "free-slot", "A node whose tasks have run slowly advertises fewer slots", (parts, control) -> {
                        Pace pace = Pace.joining(parts, control);
                        NodeWatch nodes = NodeWatch.joining(parts, control);
                        parts.placement(new BestNode(
                                control,
                                (stage, node) -> nodes.count(node)
                                                < Math.max(1, Math.ceil(stage.lanes(node) / Math.max(1, pace.of(node))))
                                        ? 0
                                        : BestNode.UNSUITED));
                    }),
            new Scheduler(
                    "slot-filter",
                    "The node with the largest share of free cores is offered first",
                    (parts, control) -> parts.placement(new BestNode(
                            control,
                            (stage, node) -> -control.rooms().freeMillicores(node)
                                    / Math.max(1.0, (double)
                                            control.fleet().server(node).usableMillicores())))),
            new Scheduler(
                    "dynamic-priority",
                    "Users buy shares at a spending rate from a credit, with preemption",
                    (parts, control) -> {
                        SpendingRates rates = new SpendingRates(control);
                        parts.share(rates).preemption(rates);
                    }),
            new Scheduler("hod", "A private set of nodes for each user, released when idle", (parts, control) -> {
                PrivateClusters clusters = new PrivateClusters(control);
                parts.share(clusters).placement(new BestNode(control, clusters));
            }),
            new Scheduler(
                    "tumm",
                    "Maps and reduces share the cores in the ratio of their remaining work",
                    (parts, control) -> parts.placement(new SlotRatio(control))),
            new Scheduler(
                    "pairwise",
                    "Shuffle-heavy and map-heavy jobs run in complementary pairs",
                    (parts, control) -> parts.order(new StrongPairs(control))),
            new Scheduler("vjs", "CPU-bound and I/O-bound jobs run together, mixed on each node", (parts, control) -> {
                VirtualJobSet set = new VirtualJobSet(NodeWatch.joining(parts, control));
                parts.share(set).placement(new BestNode(control, set));
            }),
            new Scheduler(
                    "budget-eft",
                    "The earliest finish on the nodes that the job's budget allows",
                    (parts, control) -> parts.placement(
                            new BestNode(control, Spending.joining(parts, control)::finishWithinBudget))),
            new Scheduler(
                    "unit-based",
                    "Spreads units of work over the nodes by their performance for the money",
                    (parts, control) ->
                            parts.placement(new BestNode(control, Spending.joining(parts, control)::unitsOverWorth))),
            new Scheduler(
                    "cost-workflow",
                    "The cheapest servers that keep each stage within its part of the workflow's deadline",
                    (parts, control) -> {
                        Spending spending = Spending.joining(parts, control);
                        StageDeadlines deadlines = StageDeadlines.joining(parts);
                        parts.order(DeadlineOrder::byDeadline)
                                .placement(new BestNode(
                                        control,
                                        (stage, node) ->
                                                spending.costWithinDeadline(stage, node, deadlines.due(stage))));
                    }));

    private ResourceSchedulers() {}
}
