package org.slotwise.model.cluster.bound;

import java.util.Arrays;
import java.util.List;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;

/** Critical paths, in which a stage lasts as long as it must even with the whole cluster to itself. */
public final class Paths {
    private final Workload workload;
    private final long[] shortest;
    private final long[] longest;
    private final long[] span;
    private final long[] head;
    private final long[] tail;
    private final long[] jobEnd;

    /** Every task must fit some node. */
    Paths(Relaxation relaxation, List<Bottleneck> bottlenecks) {
        workload = relaxation.instance().workload();
        int stages = workload.stageCount();
        shortest = new long[workload.taskCount()];
        Arrays.fill(shortest, Limits.NONE);
        longest = new long[stages];
        span = new long[stages];
        head = new long[stages];
        tail = new long[stages];
        jobEnd = new long[workload.jobs().count()];
        long[] ends = new long[stages];
        for (int stage = 0; stage < stages; stage++) {
            span[stage] = spanAlone(relaxation, stage);
            for (Bottleneck bottleneck : bottlenecks) {
                span[stage] = Math.max(span[stage], Safely.ceil(bottleneck.work(stage)));
            }
            head[stage] = workload.ready(stage, ends);
            ends[stage] = head[stage] + span[stage];
        }
        for (int stage = stages - 1; stage >= 0; stage--) {
            for (int child : workload.children(stage)) {
                tail[stage] = Math.max(tail[stage], workload.spec(child).delay() + span[child] + tail[child]);
            }
        }
        for (int job = 0; job < jobEnd.length; job++) {
            jobEnd[job] = workload.jobEnd(job, ends);
            for (Bottleneck bottleneck : bottlenecks) {
                jobEnd[job] = Math.max(jobEnd[job], jobHead(job) + Safely.ceil(bottleneck.workOfJob(workload, job)));
            }
        }
    }

    /** The longest task; the work over the tasks that fit at once; and the whole waves of the shortest task. */
    private long spanAlone(Relaxation relaxation, int stage) {
        Instance instance = relaxation.instance();
        int[] groups = instance.eligibility().groups(stage);
        long[] lanes = new long[groups.length];
        long[] quickest = new long[groups.length];
        double[] speed = new double[groups.length];
        double capacity = 0;
        for (int i = 0; i < groups.length; i++) {
            lanes[i] =
                    relaxation.concurrency(stage, groups[i]) * instance.fleet().groupSize(groups[i]);
            speed[i] = instance.durations().speed(stage, groups[i]).approximate();
            capacity += lanes[i] * speed[i];
            quickest[i] = Limits.NONE;
        }
        double work = 0;
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            double cheapest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < groups.length; i++) {
                long least = relaxation.least(task, groups[i]);
                quickest[i] = Math.min(quickest[i], least);
                shortest[task] = Math.min(shortest[task], least);
                cheapest = Math.min(cheapest, least * speed[i]);
            }
            longest[stage] = Math.max(longest[stage], shortest[task]);
            work += cheapest;
        }
        long atLeast = Math.max(longest[stage], work == 0 ? 0 : Safely.ceil(work / capacity));
        return wholeWaves(workload.spec(stage).tasks(), lanes, quickest, atLeast);
    }

    /** The first time, from {@code atLeast} on, by which the lanes can finish so many tasks. */
    private static long wholeWaves(int tasks, long[] lanes, long[] quickest, long atLeast) {
        long low = atLeast;
        long high = finished(low, lanes, quickest) >= tasks ? low : Limits.SUM;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (finished(middle, lanes, quickest) >= tasks) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static long finished(long time, long[] lanes, long[] quickest) {
        long count = 0;
        for (int i = 0; i < lanes.length; i++) {
            count = Exact.add(count, quickest[i] == 0 ? Limits.NONE : Exact.multiply(lanes[i], time / quickest[i]));
        }
        return count;
    }

    /** The task's least duration anywhere. */
    public long shortest(int task) {
        return shortest[task];
    }

    /** The greatest {@link #shortest} of the stage's tasks. */
    public long longest(int stage) {
        return longest[stage];
    }

    /** The least time from the stage's first start to its last end. */
    public long span(int stage) {
        return span[stage];
    }

    /** No task of the stage starts sooner. */
    public long head(int stage) {
        return head[stage];
    }

    /** The least time from the stage's end to the end of all that follows it. */
    public long tail(int stage) {
        return tail[stage];
    }

    /** No task of the job starts sooner. */
    public long jobHead(int job) {
        long earliest = Limits.NONE;
        for (int stage = workload.firstStage(job); stage < workload.firstStage(job + 1); stage++) {
            earliest = Math.min(earliest, head[stage]);
        }
        return earliest;
    }

    /** The job ends no sooner. */
    public long jobEnd(int job) {
        return jobEnd[job];
    }
}
