package org.slotwise.model.cluster.plan;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The figures that are reported with every valid plan. */
public final class PlanMetrics {
    private PlanMetrics() {}

    /** Every objective that the instance allows, the number of nodes used, and the peak of kept data. */
    public static Map<String, Number> of(Plan plan) {
        Map<String, Number> metrics = new LinkedHashMap<>();
        for (Objective objective : Objective.values()) {
            if (Scoring.applies(plan.instance(), objective)) {
                metrics.put(objective.key(), new Scoring(plan.instance(), objective).value(plan));
            }
        }
        BitSet used = new BitSet();
        IntStream.range(0, plan.size()).map(plan::node).forEach(used::set);
        metrics.put("nodes_used", used.cardinality());
        metrics.put("peak_kept_bytes", KeptData.peak(plan));
        return metrics;
    }
}
