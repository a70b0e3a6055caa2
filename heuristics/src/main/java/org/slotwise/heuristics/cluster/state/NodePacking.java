package org.slotwise.heuristics.cluster.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;

/**
 * All of a node's resources in one {@code long}, so that "does it fit?" is one subtraction. Each resource that can run
 * out has a field with a guard bit above it, which a borrow clears. Amounts are divided by their common divisor; if
 * the fields are still too wide, demands round up and capacities down, which can cost room but never feasibility.
 */
public final class NodePacking {
    /** The need of a task that does not fit even the empty node. */
    public static final long TOO_BIG = -1;

    private static final int BITS = 63;

    private final Instance instance;
    private final Resources resources;
    private final Field[][] fields;
    private final long[] guard;
    private final long[] empty;

    private boolean exact = true;

    private record Field(int resource, long capacity, long unit, int shift, long units) {}

    NodePacking(Instance instance) {
        this.instance = instance;
        resources = instance.resources();
        Workload workload = instance.workload();
        long[] largest = new long[resources.count()];
        long[] divisor = new long[resources.count()];
        long fewestCores = Limits.NONE;
        int[] limited = IntStream.range(0, instance.fleet().groupCount())
                .flatMap(g -> Arrays.stream(resources.limited(g)))
                .distinct()
                .toArray();
        for (int task = 0; task < workload.taskCount(); task++) {
            for (int resource : limited) {
                long demand = resources.mostDemand(task, resource);
                largest[resource] = Math.max(largest[resource], demand);
                divisor[resource] = Exact.gcd(demand, divisor[resource]);
            }
            fewestCores =
                    Math.min(fewestCores, workload.spec(workload.stageOf(task)).millicores());
        }
        int nodes = instance.fleet().nodeCount();
        fields = new Field[nodes][];
        guard = new long[nodes];
        empty = new long[nodes];
        // Nodes that are alike share one layout, which keeps a large cluster in the cache.
        Map<List<Field>, Field[]> layouts = new HashMap<>();
        for (int node = 0; node < nodes; node++) {
            long atOnce =
                    fewestCores == 0 ? workload.taskCount() : resources.capacity(node, Resources.CORES) / fewestCores;
            layOut(node, atOnce, largest, divisor);
            fields[node] = layouts.computeIfAbsent(List.of(fields[node]), layout -> layout.toArray(Field[]::new));
        }
    }

    private void layOut(int node, long atOnce, long[] largest, long[] divisor) {
        int[] scarce = Arrays.stream(resources.limited(instance.fleet().groupOf(node)))
                .filter(r -> r == Resources.CORES || Exact.multiply(largest[r], atOnce) > resources.capacity(node, r))
                .toArray();
        if (scarce.length > BITS / 2) {
            // No room for a field each: the node runs one task at a time.

            exact = false;
            fields[node] = new Field[0];
            guard[node] = 2;
            empty[node] = 3;
            return;
        }
        long[] units = Arrays.stream(scarce)
                .mapToLong(r -> resources.capacity(node, r) / Math.max(1, divisor[r]))
                .toArray();
        int[] widths = Arrays.stream(units)
                .mapToInt(u -> Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(u)))
                .toArray();
        for (int excess = Arrays.stream(widths).sum() + widths.length - BITS; excess > 0; excess--) {
            int widest = 0;
            for (int i = 1; i < widths.length; i++) {
                widest = widths[i] > widths[widest] ? i : widest;
            }
            widths[widest]--;
            exact = false;
        }
        fields[node] = new Field[scarce.length];
        int shift = 0;
        for (int i = 0; i < scarce.length; i++) {
            long coarser = Math.max(1, Exact.ceilDiv(units[i], (1L << widths[i]) - 1));
            long unit = Math.max(1, divisor[scarce[i]]) * coarser;
            fields[node][i] =
                    new Field(scarce[i], resources.capacity(node, scarce[i]), unit, shift, units[i] / coarser);
            guard[node] |= 1L << (shift + widths[i]);
            empty[node] |= (units[i] / coarser) << shift;
            shift += widths[i] + 1;
        }
        empty[node] |= guard[node];
    }

    /** Whether {@code need} fits into {@code free}, on a node with that {@link #guard}. */
    public static boolean fits(long free, long need, long guard) {
        return ((free - need) & guard) == guard;
    }

    public long guard(int node) {
        return guard[node];
    }

    /** What is free when nothing runs. */
    public long empty(int node) {
        return empty[node];
    }

    /** What the task holds on a place that allows it, or {@link #TOO_BIG}. */
    public long need(int task, int place, long duration) {
        if (duration == 0) {
            return 0;
        }
        int node = instance.fleet().nodeOf(place);
        int tier = instance.fleet().tierOf(place);
        if (fields[node].length == 0) {
            return resources.lacking(task, place) < 0 ? 1 : TOO_BIG;
        }
        long need = 0;
        for (Field field : fields[node]) {
            long demand = resources.demand(task, tier, field.resource);
            if (demand > field.capacity) {
                return TOO_BIG;
            }
            need |= Math.min(field.units, Exact.ceilDiv(demand, field.unit)) << field.shift;
        }
        return need;
    }

    /** The resources that can run out on the node. */
    public int[] scarce(int node) {
        return fields[node].length == 0
                ? resources.limited(instance.fleet().groupOf(node))
                : Arrays.stream(fields[node]).mapToInt(Field::resource).toArray();
    }

    /** Whether every feasible plan fits the packed amounts too. */
    public boolean isExact() {
        return exact;
    }
}
