package org.slotwise.bench.report;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.cluster.plan.Plan;

/** The mean of what running attempts hold, in each of a fixed number of equal slices of a plan's time. */
final class Usage {
    private static final int SLICES = 400;

    private final Plan plan;
    private final double width;
    private final Ruler ruler;

    Usage(Plan plan, long span, Ruler ruler) {
        this.plan = plan;
        this.width = (double) Math.max(1, span) / SLICES;
        this.ruler = ruler;
    }

    /** In percent of the capacity, for the attempts that count. */
    Stream<Plot.Point> of(int resource, long capacity, IntPredicate counts) {
        double[] means = new double[SLICES];
        IntStream.range(0, plan.size()).filter(counts).forEach(attempt -> {
            long demand = plan.instance().resources().demand(plan.task(attempt), plan.tier(attempt), resource);
            double from = Math.max(0, plan.start(attempt) / width);
            double to = Math.min(SLICES, plan.end(attempt) / width);
            for (int slice = (int) from; slice < to && from < to; slice++) {
                means[slice] += demand * (Math.min(to, slice + 1) - Math.max(from, slice));
            }
        });
        // The last slice is given twice, so that its step has an end.
        return IntStream.rangeClosed(0, SLICES)
                .mapToObj(slice -> new Plot.Point(
                        slice * width / ruler.perTick(), 100 * means[Math.min(slice, SLICES - 1)] / capacity));
    }
}
