package org.slotwise.bench.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.cluster.plan.PlanMetrics;

/** A box plot for each named sample: its quartiles, with whiskers to its extremes. */
record Boxes(String axis, Map<String, double[]> samples) implements View {
    @Override
    public Entries data() {
        return new Entries()
                .put("view", "boxes")
                .put("axis", axis)
                .put("names", samples.keySet())
                .put("boxes", samples.values().stream().map(Boxes::fiveNumbers).toList());
    }

    /** None for an empty sample. */
    private static List<Double> fiveNumbers(double[] sample) {
        if (sample.length == 0) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(Arrays.stream(sample).min().orElseThrow()),
                        Stream.of(25, 50, 75, 100).map(percent -> PlanMetrics.percentile(sample, percent)))
                .toList();
    }
}
