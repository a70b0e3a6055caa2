package org.slotwise.solvers.methods;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;

/** The methods that plan each stage as a workflow problem. They differ in the nodes that they offer it, and in the times. */
final class LaneRules {
    private LaneRules() {}

    private static int[] nodesOf(Optional<LanePlanner.Draft> draft, int[] tasks) {
        return draft.map(LanePlanner.Draft::nodes)
                .orElseGet(() -> Arrays.stream(tasks).map(task -> -1).toArray());
    }

    /** On the wanted nodes, or on any if none of them allows the stage. */
    private static Optional<LanePlanner.Draft> on(
            LanePlanner planner, StageRun stage, int[] tasks, Lanes lanes, IntPredicate wanted) {
        return planner.plan(stage, tasks, lanes, wanted, planner.forecast()::time)
                .or(() -> planner.plan(stage, tasks, lanes, node -> true, planner.forecast()::time));
    }

    /** SPO (Maleki and others): any node with the labels. */
    static Pinned.Rule earliest(LanePlanner planner) {
        return (stage, tasks, lanes) -> nodesOf(on(planner, stage, tasks, lanes, node -> true), tasks);
    }

    private static IntPredicate withShuffle(LanePlanner planner, StageRun stage) {
        return node -> planner.forecast().instance().durations().suppliers(stage.number()) == 0
                || planner.forecast().holdsShuffle(stage, node);
    }

    /** TMaR (Maleki and others): a reduce goes only to a node that holds part of its shuffle. */
    static Pinned.Rule bound(LanePlanner planner) {
        return (stage, tasks, lanes) -> nodesOf(on(planner, stage, tasks, lanes, withShuffle(planner, stage)), tasks);
    }

    /** TMaR+: of those nodes, as few as end the batch just as soon, by least busy power for their speed. */
    static Pinned.Rule thrifty(LanePlanner planner) {
        Fleet fleet = planner.control().fleet();
        return (stage, tasks, lanes) -> {
            IntPredicate wanted = withShuffle(planner, stage);
            Optional<LanePlanner.Draft> fastest = on(planner, stage, tasks, lanes, wanted);
            IntToDoubleFunction watts = node -> !wanted.test(node)
                    ? Double.POSITIVE_INFINITY
                    : perWork(
                            fleet.server(node),
                            fleet.server(node).power() == null
                                    ? null
                                    : requireNonNull(fleet.server(node).power()).busy());
            return nodesOf(
                    fastest.flatMap(draft -> fewest(planner, stage, tasks, lanes, watts, draft.end()))
                            .or(() -> fastest),
                    tasks);
        };
    }

    /** MRWS (Tang and others): a task with data in the cluster runs on a node that has it. */
    static Pinned.Rule local(LanePlanner planner) {
        Forecast forecast = planner.forecast();
        return (stage, tasks, lanes) -> nodesOf(
                planner.plan(
                        stage,
                        tasks,
                        lanes,
                        node -> true,
                        (task, node) -> forecast.instance().storage().distance(task, node) > 0
                                        && IntStream.range(0, stage.replicas(task))
                                                .anyMatch(replica ->
                                                        forecast.time(task, stage.holder(task, replica)) != Limits.NONE)
                                ? Limits.NONE
                                : forecast.time(task, node)),
                tasks);
    }

    /** Jiang and others: only the servers' speeds count. */
    static Pinned.Rule uniform(LanePlanner planner) {
        Instance instance = planner.forecast().instance();
        return (stage, tasks, lanes) -> nodesOf(
                planner.plan(
                        stage,
                        tasks,
                        lanes,
                        node -> true,
                        (task, node) -> planner.forecast().time(task, node) == Limits.NONE
                                ? Limits.NONE
                                : instance.durations()
                                        .compute(task, instance.fleet().groupOf(node))),
                tasks);
    }

    /** CETSS (Tang and others): a node costs nothing more until its billing period ends. A stage without a deadline is due when it could end at best. */
    static Pinned.Rule cheapest(LanePlanner planner) {
        Control control = planner.control();
        long period = Math.max(1, control.settings().millis(Setting.BILLING_PERIOD));
        long[] paidUntil = new long[control.fleet().nodeCount()];
        return (stage, tasks, lanes) -> {
            Optional<LanePlanner.Draft> fastest = on(planner, stage, tasks, lanes, node -> true);
            long due = planner.forecast().due(stage);
            // Later batches of the stage need their part of its time.
            double part = (double) (tasks.length + stage.tasks()) / (2 * stage.tasks());
            long limit = Math.max(
                    fastest.map(LanePlanner.Draft::end).orElse(0L),
                    due == Limits.NONE ? 0 : (long) (part * (due - control.now())));
            IntToDoubleFunction price = node -> perWork(
                            control.fleet().server(node),
                            control.fleet().server(node).price())
                    * (paidUntil[node] > control.now() ? 1e-9 : 1);
            Optional<LanePlanner.Draft> draft =
                    fewest(planner, stage, tasks, lanes, price, limit).or(() -> fastest);
            draft.ifPresent(chosen -> Arrays.stream(chosen.nodes()).forEach(node -> {
                long from = Math.max(paidUntil[node], control.now());
                paidUntil[node] =
                        from + period * Exact.ceilDiv(Math.max(0, control.now() + chosen.end() - from), period);
            }));
            return nodesOf(draft, tasks);
        };
    }

    /** A server that gives no figure counts as 1. */
    private static double perWork(ServerGroup server, @Nullable BigDecimal figure) {
        return (figure == null ? 1 : figure.doubleValue())
                / (Math.max(1, server.usableMillicores()) * server.speed().approximate());
    }

    /** The plan on the first 1, 4, 16 … nodes by cost that ends within the limit. */
    private static Optional<LanePlanner.Draft> fewest(
            LanePlanner planner, StageRun stage, int[] tasks, Lanes lanes, IntToDoubleFunction cost, long limit) {
        int[] ranked = Arrays.stream(Buckets.sorted(planner.control().fleet().nodeCount(), cost))
                .filter(node -> stage.allows(node)
                        && Double.isFinite(cost.applyAsDouble(node))
                        && lanes.wait(node, 0, lanes.count(stage, node)) < limit)
                .toArray();
        BitSet open = new BitSet();
        for (int count = 1; count < 4 * ranked.length; count *= 4) {
            Arrays.stream(ranked).limit(count).forEach(open::set);
            Optional<LanePlanner.Draft> draft = planner.plan(stage, tasks, lanes, open::get, planner.forecast()::time)
                    .filter(planned -> planned.end() <= limit);
            if (draft.isPresent()) {
                return draft;
            }
        }
        return Optional.empty();
    }
}
