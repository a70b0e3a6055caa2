package org.slotwise.simulator.engine;

import java.util.List;

/**
 * ARIA's bounds on a job's time (Verma, Cherkasova and Campbell, 2011), with its stages taken one after another. On k
 * slots, n tasks take between n·mean/k and (n − 1)·mean/k + longest. Every figure is a sum over the stages.
 *
 * @param lower with all the slots that the cluster has for each stage, as is {@code upper}
 * @param work the time that it would take on one slot
 * @param load the time for which it would hold the whole cluster
 * @param worstLoad the same with every task at its longest
 * @param roots of the work that more slots can shorten
 * @param longest of the longest tasks
 */
public record JobBounds(
        double lower, double upper, double work, double load, double worstLoad, double roots, double longest) {
    static final JobBounds NOTHING = new JobBounds(0, 0, 0, 0, 0, 0, 0);

    public static JobBounds of(StageProfile stage) {
        double work = stage.tasks() * stage.mean();
        return new JobBounds(
                stage.mean() * Math.max(1, stage.tasks() / stage.slots()),
                (stage.tasks() <= stage.slots() ? 0 : divisible(stage) / stage.slots()) + stage.longest(),
                work,
                work / stage.slots(),
                stage.tasks() * stage.longest() / stage.slots(),
                Math.sqrt(divisible(stage)),
                stage.longest());
    }

    public static JobBounds of(List<StageProfile> stages) {
        return stages.stream().map(JobBounds::of).reduce(NOTHING, JobBounds::plus);
    }

    JobBounds plus(JobBounds more) {
        return new JobBounds(
                lower + more.lower,
                upper + more.upper,
                work + more.work,
                load + more.load,
                worstLoad + more.worstLoad,
                roots + more.roots,
                longest + more.longest);
    }

    /** The slots of one of its stages when the sum over all is least and the upper bound is the given time, by Lagrange's method. */
    public int slots(StageProfile stage, double time) {
        double slots =
                time <= longest ? Double.POSITIVE_INFINITY : Math.sqrt(divisible(stage)) * roots / (time - longest);
        return (int) Math.max(1, Math.min(stage.tasks(), Math.ceil(slots - 1e-9)));
    }

    private static double divisible(StageProfile stage) {
        return (stage.tasks() - 1) * stage.mean();
    }
}
