package org.slotwise.solvers.methods;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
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

    private static int[] anyNode(LanePlanner planner, StageRun stage) {
        return LanePlanner.allowed(planner.forecast(), stage);
    }

    /** On the wanted nodes, or on any if the stage cannot run on those. */
    private static Optional<LanePlanner.Draft> on(
            LanePlanner planner, StageRun stage, int[] tasks, Lanes lanes, int[] wanted) {
        return planner.plan(stage, tasks, lanes, wanted, planner.forecast()::time)
                .or(() -> planner.plan(stage, tasks, lanes, anyNode(planner, stage), planner.forecast()::time));
    }

    /** SPO (Maleki and others): any node with the labels. */
    static Pinned.Rule earliest(LanePlanner planner) {
        return (stage, tasks, lanes) -> nodesOf(on(planner, stage, tasks, lanes, anyNode(planner, stage)), tasks);
    }

    private static int[] withShuffle(LanePlanner planner, StageRun stage) {
        int[] allowed = anyNode(planner, stage);
        return planner.forecast().instance().durations().suppliers(stage.number()) == 0
                ? allowed
                : Arrays.stream(allowed)
                        .filter(node -> planner.forecast().holdsShuffle(stage, node))
                        .toArray();
    }

    /** TMaR (Maleki and others): a reduce goes only to a node that holds part of its shuffle. */
    static Pinned.Rule bound(LanePlanner planner) {
        return (stage, tasks, lanes) -> nodesOf(on(planner, stage, tasks, lanes, withShuffle(planner, stage)), tasks);
    }

    /** TMaR+: of those nodes, as few as end the batch just as soon, by least busy power for their speed. */
    static Pinned.Rule thrifty(LanePlanner planner) {
        IntToDoubleFunction watts = perWork(
                planner.control().fleet(),
                server -> server.power() == null
                        ? null
                        : requireNonNull(server.power()).busy());
        return (stage, tasks, lanes) -> {
            int[] wanted = withShuffle(planner, stage);
            Optional<LanePlanner.Draft> fastest = on(planner, stage, tasks, lanes, wanted);
            return nodesOf(
                    fastest.flatMap(draft -> fewest(planner, stage, tasks, lanes, wanted, watts, draft.end()))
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
                        anyNode(planner, stage),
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
                        anyNode(planner, stage),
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
        IntToDoubleFunction listed = perWork(control.fleet(), ServerGroup::price);
        return (stage, tasks, lanes) -> {
            int[] allowed = anyNode(planner, stage);
            Optional<LanePlanner.Draft> fastest = on(planner, stage, tasks, lanes, allowed);
            long due = planner.forecast().due(stage);
            // Later batches of the stage need their part of its time.
            double part = (double) (tasks.length + stage.tasks()) / (2 * stage.tasks());
            long limit = Math.max(
                    fastest.map(LanePlanner.Draft::end).orElse(0L),
                    due == Limits.NONE ? 0 : (long) (part * (due - control.now())));
            IntToDoubleFunction price =
                    node -> listed.applyAsDouble(node) * (paidUntil[node] > control.now() ? 1e-9 : 1);
            Optional<LanePlanner.Draft> draft =
                    fewest(planner, stage, tasks, lanes, allowed, price, limit).or(() -> fastest);
            draft.ifPresent(chosen -> Arrays.stream(chosen.nodes()).forEach(node -> {
                long from = Math.max(paidUntil[node], control.now());
                paidUntil[node] =
                        from + period * Exact.ceilDiv(Math.max(0, control.now() + chosen.end() - from), period);
            }));
            return nodesOf(draft, tasks);
        };
    }

    /** By node. A server that gives no figure counts as 1. */
    private static IntToDoubleFunction perWork(Fleet fleet, Function<ServerGroup, @Nullable BigDecimal> figure) {
        double[] byGroup = IntStream.range(0, fleet.groupCount())
                .mapToObj(fleet::group)
                .mapToDouble(server ->
                        requireNonNullElse(figure.apply(server), BigDecimal.ONE).doubleValue()
                                / (Math.max(1, server.usableMillicores())
                                        * server.speed().approximate()))
                .toArray();
        return node -> byGroup[fleet.groupOf(node)];
    }

    /** The plan on the first 1, 4, 16 … of the wanted nodes by cost that ends within the limit. */
    private static Optional<LanePlanner.Draft> fewest(
            LanePlanner planner,
            StageRun stage,
            int[] tasks,
            Lanes lanes,
            int[] wanted,
            IntToDoubleFunction cost,
            long limit) {
        int[] ranked = Arrays.stream(Buckets.sorted(wanted.length, i -> cost.applyAsDouble(wanted[i])))
                .map(i -> wanted[i])
                .filter(node -> lanes.wait(node, 0, lanes.count(stage, node)) < limit)
                .toArray();
        for (int count = 1; count < 4 * ranked.length; count *= 4) {
            int[] open = Arrays.stream(ranked).limit(count).sorted().toArray();
            Optional<LanePlanner.Draft> draft = planner.plan(stage, tasks, lanes, open, planner.forecast()::time)
                    .filter(planned -> planned.end() <= limit);
            if (draft.isPresent()) {
                return draft;
            }
        }
        return Optional.empty();
    }
}
