package org.slotwise.simulator.deadlines;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.PlannedOrder;
import org.slotwise.simulator.parts.Promises;

/** SAMES. A new job goes where all deadlines hold and the sum of all ends is least. If there is no such place, it is rejected. */
public final class EffectiveSequence extends PlannedOrder implements Admission {
    private final Promises sequence;

    public EffectiveSequence(Control control) {
        super(control);
        sequence = new Promises(control);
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
        sequence.refresh(sequence.size());
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        double start = (double) control.now();
        for (int place = 0; place <= sequence.size(); place++) {
            double ends = start + own.load() * (sequence.size() - place);
            if (ends < least && start + own.lower() <= job.deadline()) {
                best = place;
                least = ends;
            }
            if (place < sequence.size()) {
                if (start + own.load() + sequence.lower(place) > sequence.deadline(place)) {
                    // It may not go before a job that it would make late.
                    best = -1;
                    least = Double.POSITIVE_INFINITY;
                }
                start += sequence.load(place);
            }
        }
        return best;
    }

    @Override
    protected void plan(ObjDoubleConsumer<JobRun> keyed) {
        List<JobRun> jobs = sequence.jobs();
        IntStream.range(0, jobs.size()).forEach(place -> keyed.accept(jobs.get(place), place));
    }

    @Override
    public void started(TaskRun attempt) {
        JobRun job = attempt.stage().job();
        if (job.running() == 1) {
            ifPromised(job, sequence::resumed);
        }
    }

    @Override
    public void finished(JobRun job) {
        ifPromised(job, sequence::remove);
        super.finished(job);
    }

    private void ifPromised(JobRun job, IntConsumer atPlace) {
        int place = job.deadline() == Limits.NONE ? -1 : sequence.jobs().indexOf(job);
        if (place >= 0) {
            atPlace.accept(place);
        }
    }
}
