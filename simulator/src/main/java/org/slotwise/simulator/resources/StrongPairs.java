package org.slotwise.simulator.resources;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.parts.PlannedOrder;

/** Zheng and others. The most shuffle-heavy job is paired with the most map-heavy, and so on; light pairs go first, the shuffler leading. */
public final class StrongPairs extends PlannedOrder {
    private final Map<JobRun, Appetite> appetites = new HashMap<>();

    public StrongPairs(Control control) {
        super(control);
    }

    private Appetite of(JobRun job) {
        return appetites.computeIfAbsent(job, Appetite::of);
    }

    @Override
    protected Map<JobRun, Double> plan() {
        List<JobRun> jobs = control.jobs().stream()
                .sorted(Comparator.comparingDouble(job -> of(job).maps() - of(job).shuffle()))
                .toList();
        List<JobRun> order = IntStream.range(0, (jobs.size() + 1) / 2)
                .mapToObj(i -> Stream.of(jobs.get(i), jobs.get(jobs.size() - 1 - i))
                        .distinct()
                        .toList())
                .sorted(Comparator.comparingDouble(pair -> pair.stream()
                        .mapToDouble(job -> of(job).maps() + of(job).shuffle())
                        .average()
                        .orElseThrow()))
                .flatMap(List::stream)
                .toList();
        return IntStream.range(0, order.size()).boxed().collect(Collectors.toMap(order::get, Integer::doubleValue));
    }

    @Override
    public void finished(JobRun job) {
        appetites.remove(job);
        super.finished(job);
    }
}
