package org.slotwise.solvers.cluster;

import static java.util.Objects.requireNonNull;

import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.solvers.cluster.TaskModel.Choice;
import org.slotwise.solvers.cluster.TaskModel.Run;

/** A cumulative constraint for each resource that can run out on each node. */
final class CapacityModel {
    private static final double LARGEST_AREA = 0x1p58;

    private final TaskModel tasks;
    private final Instance instance;
    private final Map<Integer, List<Use>> uses = new TreeMap<>();

    /** A task that may be on a node; {@code choice} is null for a frozen one. */
    record Use(
            int task,
            int tier,
            IntervalVar interval,
            @Nullable Run run,
            @Nullable Choice choice) {}

    /** @param enforced the resources to model; leaving some out shows which are scarce */
    CapacityModel(TaskModel tasks, IntPredicate enforced) {
        this.tasks = tasks;
        instance = tasks.space.instance();
        tasks.runs.forEach(run -> run.choices().forEach(choice -> addFree(run, choice)));
        Schedule frozen = tasks.scope.frozen();
        for (int task = 0; frozen != null && task < instance.workload().taskCount(); task++) {
            addFrozen(task, frozen);
        }
        uses.forEach((node, onNode) -> Arrays.stream(tasks.space.packing().scarce(node))
                .filter(enforced)
                .forEach(resource -> limit(node, resource, onNode)));
    }

    private void addFree(Run run, Choice choice) {
        IntervalVar interval = run.fetch() == null
                ? tasks.model.newOptionalFixedSizeIntervalVar(run.start(), choice.time(), choice.chosen(), "")
                : tasks.model.newOptionalIntervalVar(run.start(), run.size(), run.end(), choice.chosen(), "");
        Use use = new Use(run.task(), instance.fleet().tierOf(choice.place()), interval, run, choice);
        uses.computeIfAbsent(choice.node(), node -> new ArrayList<>()).add(use);
    }

    private void addFrozen(int task, Schedule frozen) {
        List<Use> onNode = uses.get(instance.fleet().nodeOf(frozen.place(task)));
        long start = frozen.start(task) / tasks.grain;
        long end = frozen.end(task) / tasks.grain;
        boolean inTheWay = end > tasks.scope.from() / tasks.grain && start < tasks.latest() && end > start;
        if (onNode != null && tasks.scope.isFrozen(task) && inTheWay) {
            IntervalVar interval = tasks.model.newFixedInterval(start, end - start, "");
            onNode.add(new Use(task, instance.fleet().tierOf(frozen.place(task)), interval, null, null));
        }
    }

    private long demand(Use use, int resource) {
        return instance.resources().demand(use.task(), use.tier(), resource);
    }

    /** Amounts are divided by this, to keep the numbers small. */
    private long divisor(List<Use> onNode, int resource) {
        return Math.max(
                1, onNode.stream().mapToLong(use -> demand(use, resource)).reduce(0, Exact::gcd));
    }

    private void limit(int node, int resource, List<Use> onNode) {
        long capacity = instance.resources().capacity(node, resource);
        long divisor = divisor(onNode, resource);
        CumulativeConstraint cumulative = tasks.model.addCumulative(capacity / divisor);
        for (Use use : onNode) {
            long demand = demand(use, resource);
            if (demand > capacity && use.run() != null && use.choice() != null) {
                tasks.model
                        .addEquality(use.run().size(), 0)
                        .onlyEnforceIf(use.choice().chosen());
            } else if (demand > 0) {
                cumulative.addDemand(use.interval(), demand / divisor);
            }
        }
    }

    /** The free tasks that may be on each node. */
    void forEachNode(BiConsumer<Integer, List<Use>> action) {
        uses.forEach((node, onNode) -> action.accept(
                node, onNode.stream().filter(use -> use.run() != null).toList()));
    }

    /** Redundant, for the LP's sake: the free tasks on the node, which run within the span, need no more than it offers. */
    void coverLoad(int node, List<Use> free, LinearArgument span) {
        for (int resource : tasks.space.packing().scarce(node)) {
            long divisor = divisor(free, resource);
            long capacity = instance.resources().capacity(node, resource) / divisor;
            double area = (double) capacity * tasks.latest()
                    + free.stream()
                            .mapToDouble(use -> (double) demand(use, resource)
                                    / divisor
                                    * requireNonNull(use.choice()).time())
                            .sum();
            if (area < LARGEST_AREA) {
                LinearExprBuilder load = LinearExpr.newBuilder();
                for (Use use : free) {
                    Choice choice = requireNonNull(use.choice());
                    load.addTerm(choice.chosen(), demand(use, resource) / divisor * choice.time());
                }
                tasks.model.addLessOrEqual(load, LinearExpr.term(span, capacity));
            }
        }
    }
}
