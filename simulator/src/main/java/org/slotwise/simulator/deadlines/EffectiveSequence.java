package org.slotwise.simulator.deadlines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.parts.PlannedOrder;

/** SAMES. A new job goes where all deadlines hold and the sum of all ends is least. If there is no such place, it is rejected. */
public final class EffectiveSequence extends PlannedOrder implements Admission {
    private final List<JobRun> sequence = new ArrayList<>();

    public EffectiveSequence(Control control) {
        super(control);
    }

    @Override
    public void decide(JobRun job) {
        int place = job.deadline() == Limits.NONE ? 0 : bestPlace(job);
        if (place < 0) {
            control.reject(job);
            return;
        }
        if (job.deadline() != Limits.NONE) {
            sequence.add(place, job);
        }
        control.admit(job);
    }

    private int bestPlace(JobRun job) {
        JobBounds own = job.left(control.now());
        double[] starts = new double[sequence.size() + 1];
        starts[0] = (double) control.now();
        int earliest = 0;
        for (int i = 0; i < sequence.size(); i++) {
            JobBounds left = sequence.get(i).left(control.now());
            starts[i + 1] = starts[i] + left.load();
            earliest = starts[i] + own.load() + left.lower() > sequence.get(i).deadline() ? i + 1 : earliest;
        }
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int place = earliest; place <= sequence.size() && starts[place] + own.lower() <= job.deadline(); place++) {
            double ends = starts[place] + own.load() * (sequence.size() - place);
            best = ends < least ? place : best;
            least = Math.min(least, ends);
        }
        return best;
    }

    @Override
    protected void plan(ObjDoubleConsumer<JobRun> keyed) {
        IntStream.range(0, sequence.size()).forEach(place -> keyed.accept(sequence.get(place), place));
    }

    @Override
    public void finished(JobRun job) {
        sequence.remove(job);
        super.finished(job);
    }
}
