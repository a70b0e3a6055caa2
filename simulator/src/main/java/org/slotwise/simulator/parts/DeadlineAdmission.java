package org.slotwise.simulator.parts;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;

/** Rejects a job with a deadline that the cluster could not keep beside those that it has admitted. */
public final class DeadlineAdmission implements Admission {
    private final Control control;
    private final BiPredicate<JobRun, Map<JobRun, Double>> test;

    /** By admitted job with a deadline, the part of the cluster that it needed on arrival. */
    private final Map<JobRun, Double> promised = new LinkedHashMap<>();

    private DeadlineAdmission(Control control, BiPredicate<JobRun, Map<JobRun, Double>> test) {
        this.control = control;
        this.test = test;
    }

    /** Kc and Anyanwu (2010): its minimum slots must not be promised to others. */
    public static DeadlineAdmission bySlots(Control control) {
        return new DeadlineAdmission(
                control,
                (job, promised) -> JobBounds.of(job, control.now()).lower() <= job.deadline() - control.now()
                        && need(job)
                                        + promised.values().stream()
                                                .mapToDouble(part -> part)
                                                .sum()
                                <= 1 + 1e-9);
    }

    /** It must fit behind what is left of the jobs with earlier deadlines. */
    public static DeadlineAdmission byWork(Control control) {
        return new DeadlineAdmission(
                control,
                (job, promised) -> JobBounds.of(job, control.now()).lower()
                                + promised.keySet().stream()
                                        .filter(other -> other.deadline() <= job.deadline())
                                        .mapToDouble(other -> JobBounds.of(other, control.now())
                                                .load())
                                        .sum()
                        <= job.deadline() - control.now());
    }

    /** RTMR: with every task at its longest, it and all admitted jobs must end in time. What has finished no longer counts. */
    public static DeadlineAdmission byWorstCase(Control control) {
        return new DeadlineAdmission(control, (job, promised) -> {
            double ahead = 0;
            for (JobRun other : Stream.concat(promised.keySet().stream(), Stream.of(job))
                    .sorted(Comparator.comparingLong(JobRun::deadline))
                    .toList()) {
                JobBounds left = JobBounds.of(other, control.now());
                if (other.deadline() >= job.deadline() && ahead + left.upper() > other.deadline() - control.now()) {
                    return false;
                }
                ahead += left.stages().stream()
                        .mapToDouble(stage -> stage.tasks() * stage.longest() / stage.slots())
                        .sum();
            }
            return true;
        });
    }

    private static double need(JobRun job) {
        JobBounds bounds = JobBounds.of(job, job.arrival());
        return Math.min(
                1,
                bounds.slots(0, (double) (job.deadline() - job.arrival()))
                        / bounds.stages().get(0).slots());
    }

    @Override
    public void decide(JobRun job) {
        if (job.deadline() == Limits.NONE) {
            control.admit(job);
        } else if (test.test(job, promised)) {
            promised.put(job, need(job));
            control.admit(job);
        } else {
            control.reject(job);
        }
    }

    @Override
    public void finished(JobRun job) {
        promised.remove(job);
    }
}
