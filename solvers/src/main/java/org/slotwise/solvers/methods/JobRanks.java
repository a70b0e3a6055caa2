package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.workflow.Ranks;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.StageProfile;
import org.slotwise.simulator.engine.StageRun;

/** Orders of jobs for the methods that plan stages as workflows. */
final class JobRanks {
    private JobRanks() {}

    /** MRWS: HEFT's upward rank in the graph of jobs, where a job weighs its I/O or its compute, whichever is more. */
    static JobOrder byWeight(Instance instance) {
        JobGraph jobs = instance.jobs();
        Workload workload = instance.workload();
        long[] weights = IntStream.range(0, jobs.count())
                .mapToLong(job -> {
                    double compute = 0;
                    double whole = 0;
                    for (int stage = workload.firstStage(job); stage < workload.firstStage(job + 1); stage++) {
                        StageProfile profile = StageProfile.of(instance, stage);
                        compute += (double) workload.spec(stage).work().total(profile.tasks());
                        whole += profile.mean() * profile.tasks();
                    }
                    return (long) Math.max(compute, whole - compute);
                })
                .toArray();
        int[] to = IntStream.range(0, jobs.count())
                .flatMap(job -> Arrays.stream(jobs.after(job)).map(earlier -> job))
                .toArray();
        TaskGraph graph = new TaskGraph(
                jobs.names(),
                IntStream.range(0, jobs.count())
                        .flatMap(job -> Arrays.stream(jobs.after(job)))
                        .toArray(),
                to);
        double[] ranks = new Ranks(WorkflowProblem.inOneRack(
                        graph, Processor.identical(1), Scaled.of(weights), Scaled.of(new long[to.length])))
                .upward();
        return job -> -ranks[job.number()];
    }

    /** A reduce cannot be split, so the job with the longest goes first. */
    static JobOrder byLongestReduce() {
        Int2DoubleOpenHashMap keys = new Int2DoubleOpenHashMap();
        return job -> keys.computeIfAbsent(job.number(), (int number) -> -longestReduce(job));
    }

    private static double longestReduce(JobRun job) {
        return job.stages().stream()
                .filter(StageRun::isReduce)
                .mapToDouble(stage -> stage.profile().longest())
                .max()
                .orElse(0);
    }
}
