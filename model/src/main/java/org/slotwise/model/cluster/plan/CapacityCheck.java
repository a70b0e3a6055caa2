package org.slotwise.model.cluster.plan;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.plan.PlanViolation.Rule;

/** Sweeps each node's attempts in time, and reports each one that starts on a resource without room for it. */
final class CapacityCheck {
    private CapacityCheck() {}

    static void check(Plan plan, Consumer<PlanViolation> report) {
        Instance instance = plan.instance();
        KeptData.overfull(instance).forEach(report);
        int[][] byNode = Buckets.of(plan.size(), instance.fleet().nodeCount(), plan::node);
        for (int node = 0; node < byNode.length; node++) {
            int[] byStart = Arrays.stream(byNode[node])
                    .filter(a -> plan.end(a) > plan.start(a))
                    .toArray();
            IntArrays.stableSort(byStart, (a, b) -> Long.compare(plan.start(a), plan.start(b)));
            int[] byEnd = byStart.clone();
            IntArrays.stableSort(byEnd, (a, b) -> Long.compare(plan.end(a), plan.end(b)));
            for (int resource : instance.resources().limited(instance.fleet().groupOf(node))) {
                sweep(plan, byStart, byEnd, resource, instance.resources().capacity(node, resource), report);
            }
        }
    }

    private static void sweep(
            Plan plan, int[] byStart, int[] byEnd, int resource, long capacity, Consumer<PlanViolation> report) {
        Resources resources = plan.instance().resources();
        long held = 0;
        int ended = 0;
        for (int attempt : byStart) {
            for (; plan.end(byEnd[ended]) <= plan.start(attempt); ended++) {
                held -= resources.demand(plan.task(byEnd[ended]), plan.tier(byEnd[ended]), resource);
            }
            long demand = resources.demand(plan.task(attempt), plan.tier(attempt), resource);
            held = Exact.add(held, demand);
            if (demand > 0 && held > capacity) {
                String fault =
                        "brings the use of " + resources.name(resource) + " to " + resources.amount(resource, held)
                                + ", but there is room for " + resources.amount(resource, capacity);
                report.accept(PlanViolation.of(
                        Rule.CAPACITY,
                        plan,
                        attempt,
                        fault,
                        Map.of(
                                "resource", resources.name(resource),
                                "used", resources.number(resource, held),
                                "capacity", resources.number(resource, capacity))));
            }
        }
    }
}
