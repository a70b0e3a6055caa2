package org.slotwise.simulator.deadlines;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.parts.JobBounds;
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
        JobBounds own = JobBounds.of(job, control.now());
        double[] starts = new double[sequence.size() + 1];
        starts[0] = (double) control.now();
        int earliest = 0;
        for (int i = 0; i < sequence.size(); i++) {
            JobBounds left = JobBounds.of(sequence.get(i), control.now());
            starts[i + 1] = starts[i] + left.load();
            earliest = starts[i] + own.load() + left.lower() > sequence.get(i).deadline() ? i + 1 : earliest;
        }
        return IntStream.rangeClosed(earliest, sequence.size())
                .filter(place -> starts[place] + own.lower() <= job.deadline())
                .boxed()
                .min(Comparator.comparingDouble(place -> starts[place] + own.load() * (sequence.size() - place)))
                .orElse(-1);
    }

    @Override
    protected Map<JobRun, Double> plan() {
        return IntStream.range(0, sequence.size())
                .boxed()
                .collect(Collectors.toMap(sequence::get, Integer::doubleValue));
    }

    @Override
    public void finished(JobRun job) {
        sequence.remove(job);
        super.finished(job);
    }
}
