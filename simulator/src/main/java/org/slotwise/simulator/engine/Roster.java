package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Precedence;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;

/** Where each job stands: awaited, arrived, admitted, and then finished or rejected. */
final class Roster {
    final Set<JobRun> admitted = new LinkedHashSet<>();

    private final Instance instance;
    private final Set<JobRun> undecided = new LinkedHashSet<>();
    private final @Nullable JobRun[] jobs;
    private final int[][] followers;

    /** By job, its release and the jobs before it that are still to come; negative once it is rejected. */
    private final int[] awaited;

    private int arrivals;
    private int unfinished;

    Roster(Instance instance) {
        this.instance = instance;
        unfinished = instance.jobs().count();
        jobs = new JobRun[unfinished];
        followers = Precedence.reverse(
                IntStream.range(0, unfinished).mapToObj(instance.jobs()::after).toArray(int[][]::new));
        awaited = IntStream.range(0, unfinished)
                .map(job -> 1 + instance.jobs().after(job).length)
                .toArray();
    }

    boolean isOver() {
        return unfinished == 0;
    }

    JobRun firstUndecided() {
        return undecided.iterator().next();
    }

    /** One of the things that the job waits for has come. If it was the last, the job arrives. */
    @Nullable
    JobRun approach(int number, long now, Pool root) {
        if (--awaited[number] != 0) {
            return null;
        }
        JobRun job = new JobRun(instance, number, arrivals++, now, root);
        jobs[number] = job;
        undecided.add(job);
        return job;
    }

    private void decided(JobRun job) {
        if (!undecided.remove(job)) {
            throw new IllegalStateException("job " + job.name() + " was already admitted or rejected");
        }
    }

    void admit(JobRun job) {
        decided(job);
        admitted.add(job);
    }

    /** With all that follow it. */
    void reject(JobRun job, Plan.Builder plan) {
        job.rejected = true;
        decided(job);
        for (IntArrayList doomed = IntArrayList.of(job.number); !doomed.isEmpty(); ) {
            int number = doomed.popInt();
            if (awaited[number] >= 0) {
                awaited[number] = -1;
                unfinished--;
                plan.reject(instance.jobs().names().get(number));
                doomed.addElements(doomed.size(), followers[number]);
            }
        }
    }

    /** Returns the jobs that wait for it. */
    int[] finish(JobRun job) {
        unfinished--;
        admitted.remove(job);
        jobs[job.number] = null;
        return followers[job.number];
    }

    /** To name a task that is not waiting is a scheduler's bug. */
    StageRun stageOfWaiting(int task) {
        Workload workload = instance.workload();
        int number = workload.stageOf(task);
        JobRun job = jobs[workload.jobOf(number)];
        StageRun stage = job == null ? null : job.stages[number - workload.firstStage(job.number)];
        if (stage == null || !stage.isWaiting(task)) {
            throw new IllegalStateException(workload.describeTask(task) + " is not waiting");
        }
        return stage;
    }
}
