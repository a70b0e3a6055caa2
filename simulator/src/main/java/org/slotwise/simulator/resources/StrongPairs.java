package org.slotwise.simulator.resources;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.slotwise.model.Buckets;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.parts.PlannedOrder;

/** Zheng and others. The most shuffle-heavy job is paired with the most map-heavy, and so on; light pairs go first, the shuffler leading. */
public final class StrongPairs extends PlannedOrder {
    private record Sized(JobRun job, double lean, double size) {}

    /** From the most shuffle-heavy to the most map-heavy, but for the latest arrivals. */
    private final List<Sized> jobs = new ArrayList<>();

    public StrongPairs(Control control) {
        super(control);
    }

    @Override
    public void arrived(JobRun job) {
        Appetite appetite = Appetite.of(job);
        jobs.add(new Sized(job, appetite.maps() - appetite.shuffle(), appetite.maps() + appetite.shuffle()));
        super.arrived(job);
    }

    @Override
    protected void plan(ObjDoubleConsumer<JobRun> keyed) {
        jobs.removeIf(one -> one.job().isOver());
        jobs.sort(Comparator.comparingDouble(Sized::lean));
        int last = jobs.size() - 1;
        int[] pairs = Buckets.sorted(
                (last + 2) / 2, i -> jobs.get(i).size() + jobs.get(last - i).size());
        for (int place = 0; place < pairs.length; place++) {
            keyed.accept(jobs.get(last - pairs[place]).job(), 2 * place + 1);
            keyed.accept(jobs.get(pairs[place]).job(), 2 * place);
        }
    }
}
