package org.slotwise.solvers.methods;

import java.util.List;
import java.util.function.Function;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.MinimumSlots;
import org.slotwise.solvers.flowshop.FlowShopSolvers;

/** The methods that are built on a formal problem. The first for each problem is the one that {@code extract} uses. */
public final class Methods {
    private final List<Solver<?, ?>> formal;

    private Methods(List<Solver<?, ?>> formal) {
        this.formal = formal;
    }

    public static List<Method> all(List<Solver<?, ?>> formal) {
        return new Methods(formal).list();
    }

    private Method of(String name, String kind, String inner, String description, Method.Assembly assembly) {
        return new Method(
                name,
                description,
                formal.stream().filter(solver -> solver.kind().equals(kind)).toList(),
                inner,
                false,
                assembly);
    }

    private Method pinning(String name, String inner, String description, Function<LanePlanner, Pinned.Rule> rule) {
        return of(
                name,
                WorkflowProblem.KIND,
                inner,
                description,
                (parts, control, forecast, solver) -> parts.placement(
                        new Pinned(control, forecast, rule.apply(new LanePlanner(control, forecast, solver)))));
    }

    private List<Method> list() {
        return List.of(
                of(
                        "optlts",
                        MatchingProblem.KIND,
                        "jv",
                        "Matches each wave's tasks to slots for the least total transfer",
                        (parts, control, forecast, inner) ->
                                parts.placement(new LeastTransfer(control, forecast, inner))),
                of(
                        "bgmrs",
                        MatchingProblem.KIND,
                        "jv",
                        "Splits a deadline over the stages, and matches tasks only to slots that keep it",
                        (parts, control, forecast, inner) -> parts.order(DeadlineOrder::byDeadline)
                                .placement(new DeadlineMatching(control, forecast, inner))),
                of(
                        "dgia",
                        MatchingProblem.KIND,
                        "jv",
                        "Waits for local slots, and reassigns the tasks that would then be late",
                        (parts, control, forecast, inner) -> parts.order(DeadlineOrder::byDeadline)
                                .placement(new LocalThenFlow(control, forecast, inner))),
                of(
                        "bar",
                        MatchingProblem.KIND,
                        "jv",
                        "A balanced local allocation, then trades locality for makespan",
                        (parts, control, forecast, inner) ->
                                parts.placement(new Pinned(control, forecast, new BalanceReduce(forecast, inner)))),
                of(
                        "efs",
                        KnapsackProblem.KIND,
                        "greedy",
                        "Admits the jobs whose deadline slots fit together, on as few nodes as it can",
                        (parts, control, forecast, inner) -> {
                            KnapsackAdmission admission = new KnapsackAdmission(control, inner);
                            parts.admission(admission)
                                    .placement(admission)
                                    .share(new MinimumSlots(control))
                                    .order(DeadlineOrder::byDeadline);
                        }),
                of(
                        "hybs",
                        KnapsackProblem.KIND,
                        "greedy",
                        "Gives free cores to the jobs of the highest priority by wait, size and task length",
                        (parts, control, forecast, inner) -> parts.placement(new PriorityKnapsack(control, inner))),
                of(
                        "dp-hbp",
                        PackingProblem.KIND,
                        "bfd",
                        "Packs containers by cores and memory, into the nodes that have proved fastest",
                        (parts, control, forecast, inner) ->
                                parts.placement(ContainerPacking.byPerformance(control, inner))),
                of(
                        "aco-bp",
                        PackingProblem.KIND,
                        "aco",
                        "Packs an even mix of maps and reduces by cores and memory",
                        (parts, control, forecast, inner) -> parts.placement(ContainerPacking.mixing(control, inner))),
                of(
                        "coshh",
                        ClassesProblem.KIND,
                        "auto",
                        "Sends k-means classes of jobs to the servers that an LP suggests",
                        (parts, control, forecast, inner) -> Schedulers.fair(parts, control)
                                .placement(new ClassShares(control, forecast.instance(), inner).suggested())),
                of(
                        "rcga",
                        ClassesProblem.KIND,
                        "ga",
                        "Keeps each class of jobs near its evolved share of each kind of server",
                        (parts, control, forecast, inner) -> Schedulers.fair(parts, control)
                                .placement(new ClassShares(control, forecast.instance(), inner).proportional())),
                flowShop(false),
                flowShop(true),
                pinning(
                        "spo",
                        "heft",
                        "HEFT on the maps, then on the reduces, within their labels",
                        LaneRules::earliest),
                pinning(
                        "tmar",
                        "mct",
                        "The earliest finish in each stage, with reduces bound to their data",
                        LaneRules::bound),
                pinning(
                        "tmar-plus",
                        "mct",
                        "TMaR on the nodes of least power that end the stage as soon",
                        LaneRules::thrifty),
                of(
                        "mrws",
                        WorkflowProblem.KIND,
                        "heft",
                        "Ranks a workflow's jobs by their I/O or compute, and places maps on their data",
                        (parts, control, forecast, inner) -> parts.order(JobRanks.byWeight(forecast.instance()))
                                .placement(new Pinned(
                                        control,
                                        forecast,
                                        LaneRules.local(new LanePlanner(control, forecast, inner))))),
                of(
                        "cetss",
                        WorkflowProblem.KIND,
                        "heft",
                        "The cheapest nodes that keep each stage's sub-deadline, paid ones first",
                        (parts, control, forecast, inner) -> parts.order(DeadlineOrder::byDeadline)
                                .placement(new Pinned(
                                        control,
                                        forecast,
                                        LaneRules.cheapest(new LanePlanner(control, forecast, inner))))),
                of(
                        "uniform-mr",
                        WorkflowProblem.KIND,
                        "mct",
                        "Longest tasks first on servers that differ only in speed",
                        (parts, control, forecast, inner) -> parts.order(JobRanks.byLongestReduce())
                                .placement(new Pinned(
                                        control,
                                        forecast,
                                        LaneRules.uniform(new LanePlanner(control, forecast, inner))))));
    }

    /** The methods {@code johnson} and {@code balanced-pools}. */
    public static Method pools(boolean balanced) {
        return new Methods(List.copyOf(FlowShopSolvers.all())).flowShop(balanced);
    }

    private Method flowShop(boolean balanced) {
        return of(
                balanced ? "balanced-pools" : "johnson",
                FlowShopProblem.KIND,
                "johnson",
                balanced
                        ? "Two pools of jobs and nodes that end together, each in Johnson's order"
                        : "Jobs as pairs of map and reduce time, in Johnson's order",
                (parts, control, forecast, inner) -> (balanced
                                ? JohnsonPools.balanced(forecast.instance(), inner)
                                : JohnsonPools.whole(forecast.instance(), inner))
                        .apply(parts, control));
    }
}
