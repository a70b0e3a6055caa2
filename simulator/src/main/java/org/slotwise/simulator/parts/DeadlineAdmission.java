package org.slotwise.simulator.parts;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.TaskRun;

/** Rejects a job with a deadline that the cluster could not keep beside those that it has admitted. */
public final class DeadlineAdmission implements Admission {
    private static final Comparator<JobRun> BY_DEADLINE =
            Comparator.comparingLong(JobRun::deadline).thenComparingInt(JobRun::rank);

    private final Control control;
    private final BiPredicate<DeadlineAdmission, JobRun> test;

    /** The admitted jobs that have a deadline, the earliest first. */
    private final Promises promised;

    /** The parts of the cluster that they needed on arrival. */
    private final Map<JobRun, Double> needs = new HashMap<>();

    private double needed;

    private DeadlineAdmission(Control control, BiPredicate<DeadlineAdmission, JobRun> test) {
        this.control = control;
        this.test = test;
        promised = new Promises(control);
    }

    /** Kc and Anyanwu (2010): its minimum slots must not be promised to others. */
    public static DeadlineAdmission bySlots(Control control) {
        return new DeadlineAdmission(control, DeadlineAdmission::hasSlots);
    }

    /** It must fit behind what is left of the jobs with earlier deadlines. */
    public static DeadlineAdmission byWork(Control control) {
        return new DeadlineAdmission(control, DeadlineAdmission::fitsBehind);
    }

    /** RTMR: with every task at its longest, it and all admitted jobs must end in time. What has finished no longer counts. */
    public static DeadlineAdmission byWorstCase(Control control) {
        return new DeadlineAdmission(control, DeadlineAdmission::keepsAllAtWorst);
    }

    private boolean hasSlots(JobRun job) {
        return job.left(control.now()).lower() <= job.deadline() - control.now() && need(job) + needed <= 1 + 1e-9;
    }

    private boolean fitsBehind(JobRun job) {
        long now = control.now();
        double spare = job.deadline() - now - job.left(now).lower();
        int place = placeOf(job);
        promised.refresh(place);
        for (int i = place - 1; i >= 0 && spare >= 0; i--) {
            spare -= promised.load(i);
        }
        return spare >= 0;
    }

    private boolean keepsAllAtWorst(JobRun job) {
        long now = control.now();
        int place = placeOf(job);
        JobBounds own = job.left(now);
        promised.refresh(promised.size());
        double ahead = 0;
        for (int i = 0; i <= promised.size(); i++) {
            int other = i < place ? i : i - 1;
            double deadline = i == place ? (double) job.deadline() : promised.deadline(other);
            if (deadline >= job.deadline()
                    && ahead + (i == place ? own.upper() : promised.upper(other)) > deadline - now) {
                return false;
            }
            ahead += i == place ? own.worstLoad() : promised.worstLoad(other);
        }
        return true;
    }

    private int placeOf(JobRun job) {
        int found = Collections.binarySearch(promised.jobs(), job, BY_DEADLINE);
        return found < 0 ? ~found : found;
    }

    private static double need(JobRun job) {
        return Math.min(
                1,
                job.slotsForDeadline(job.arrival())
                        / job.stages().get(0).profile().slots());
    }

    @Override
    public void decide(JobRun job) {
        if (job.deadline() == Limits.NONE) {
            control.admit(job);
        } else if (test.test(this, job)) {
            promised.add(placeOf(job), job);
            needs.put(job, need(job));
            needed += need(job);
            control.admit(job);
        } else {
            control.reject(job);
        }
    }

    @Override
    public void started(TaskRun attempt) {
        JobRun job = attempt.stage().job();
        if (job.running() == 1 && needs.containsKey(job)) {
            promised.resumed(placeOf(job));
        }
    }

    @Override
    public void finished(JobRun job) {
        Double need = needs.remove(job);
        if (need != null) {
            promised.remove(placeOf(job));
            needed -= need;
        }
    }
}
