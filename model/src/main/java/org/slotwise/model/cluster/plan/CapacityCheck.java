package org.slotwise.model.cluster.plan;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.plan.PlanViolation.Rule;

/** Sweeps one node's attempts in time, and reports each one that starts on a resource without room for it. */
final class CapacityCheck {
    private final Plan plan;
    private final Resources resources;

    /** Those that last. Their times are copied, since in the plan they lie far apart. */
    private final int[] attempts;

    private final long[] starts;
    private final long[] ends;
    private final int[] byStart;
    private final int[] byEnd;

    private CapacityCheck(Plan plan, int[] onNode) {
        this.plan = plan;
        resources = plan.instance().resources();
        attempts = Arrays.stream(onNode)
                .filter(attempt -> plan.end(attempt) > plan.start(attempt))
                .toArray();
        starts = Arrays.stream(attempts).mapToLong(plan::start).toArray();
        ends = Arrays.stream(attempts).mapToLong(plan::end).toArray();
        byStart = rising(starts);
        byEnd = rising(ends);
    }

    private static int[] rising(long[] times) {
        int[] order = IntStream.range(0, times.length).toArray();
        IntArrays.stableSort(order, (a, b) -> Long.compare(times[a], times[b]));
        return order;
    }

    static void check(Plan plan, Consumer<PlanViolation> report) {
        Instance instance = plan.instance();
        KeptData.overfull(instance).forEach(report);
        int[][] byNode = Buckets.of(plan.size(), instance.fleet().nodeCount(), plan::node);
        for (int node = 0; node < byNode.length; node++) {
            if (byNode[node].length > 0) {
                CapacityCheck check = new CapacityCheck(plan, byNode[node]);
                for (int resource :
                        instance.resources().limited(instance.fleet().groupOf(node))) {
                    check.sweep(resource, instance.resources().capacity(node, resource), report);
                }
            }
        }
    }

    private void sweep(int resource, long capacity, Consumer<PlanViolation> report) {
        long[] demands = new long[attempts.length];
        Arrays.setAll(demands, i -> resources.demand(plan.task(attempts[i]), plan.tier(attempts[i]), resource));
        long held = 0;
        int ended = 0;
        for (int i : byStart) {
            for (; ends[byEnd[ended]] <= starts[i]; ended++) {
                held -= demands[byEnd[ended]];
            }
            held = Exact.add(held, demands[i]);
            if (demands[i] > 0 && held > capacity) {
                report.accept(overuse(attempts[i], resource, held, capacity));
            }
        }
    }

    private PlanViolation overuse(int attempt, int resource, long held, long capacity) {
        String fault = "brings the use of " + resources.name(resource) + " to " + resources.amount(resource, held)
                + ", but there is room for " + resources.amount(resource, capacity);
        return PlanViolation.of(
                Rule.CAPACITY,
                plan,
                attempt,
                fault,
                Map.of(
                        "resource",
                        resources.name(resource),
                        "used",
                        resources.number(resource, held),
                        "capacity",
                        resources.number(resource, capacity)));
    }
}
