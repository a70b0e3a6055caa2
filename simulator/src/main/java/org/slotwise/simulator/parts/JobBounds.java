package org.slotwise.simulator.parts;

import java.util.ArrayList;
import java.util.List;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.StageProfile;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * ARIA's bounds on a job's time (Verma, Cherkasova and Campbell, 2011), with its stages taken one after another. On k
 * slots, n tasks take between n·mean/k and (n − 1)·mean/k + longest.
 */
public record JobBounds(List<StageProfile> stages) {
    /** What is left of a running job, by what its finished tasks took and how long the others have run. */
    public static JobBounds of(JobRun job, long now) {
        List<StageProfile> left = new ArrayList<>();
        for (StageRun stage : job.stages()) {
            if (stage.finished() < stage.tasks()) {
                StageProfile profile = stage.profile();
                double underWay = 0;
                for (TaskRun attempt : stage.running()) {
                    underWay += Math.min(1, (now - attempt.start()) / Math.max(1, stage.meanTime()));
                }
                left.add(new StageProfile(
                        (int) Math.max(1, Math.round(stage.tasks() - stage.finished() - underWay)),
                        stage.meanTime(),
                        Math.max(stage.meanTime(), profile.longest()),
                        profile.slots()));
            }
        }
        return new JobBounds(left);
    }

    /** With all the slots that the cluster has for each stage. */
    public double lower() {
        double sum = 0;
        for (StageProfile stage : stages) {
            sum += stage.mean() * Math.max(1, stage.tasks() / stage.slots());
        }
        return sum;
    }

    public double upper() {
        return stages.stream()
                .mapToDouble(stage ->
                        (stage.tasks() <= stage.slots() ? 0 : (stage.tasks() - 1) * stage.mean() / stage.slots())
                                + stage.longest())
                .sum();
    }

    /** The time that it would take on one slot. */
    public double work() {
        return stages.stream()
                .mapToDouble(stage -> stage.tasks() * stage.mean())
                .sum();
    }

    /** The time for which it would hold the whole cluster. */
    public double load() {
        double sum = 0;
        for (StageProfile stage : stages) {
            sum += stage.tasks() * stage.mean() / stage.slots();
        }
        return sum;
    }

    /** The slots of that stage when the sum over all is least and the upper bound is the given time, by Lagrange's method. */
    public int slots(int stage, double time) {
        double roots = 0;
        double spare = time;
        for (StageProfile each : stages) {
            roots += Math.sqrt(divisible(each));
            spare -= each.longest();
        }
        double slots = spare <= 0 ? Double.POSITIVE_INFINITY : Math.sqrt(divisible(stages.get(stage))) * roots / spare;
        return (int) Math.max(1, Math.min(stages.get(stage).tasks(), Math.ceil(slots - 1e-9)));
    }

    private static double divisible(StageProfile stage) {
        return (stage.tasks() - 1) * stage.mean();
    }
}
