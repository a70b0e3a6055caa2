package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Precedence;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Stage;

/**
 * All jobs, stages and tasks. Each is numbered after whatever it must follow, and the stages of a job and the tasks of
 * a stage are numbered consecutively. A job's {@code after} appears as edges from last stages to first ones.
 */
public final class Workload {
    private final JobGraph jobs;
    private final int[] firstStage;
    private final Stage[] specs;
    private final String[] kinds;
    private final int[] jobOf;
    private final int[][] parents;
    private final int[][] children;
    private final int[][] reads;
    private final BitSet last = new BitSet();
    private final int[] firstTask;
    private final int[] stageOf;

    Workload(List<Job> listed) {
        jobs = new JobGraph(listed);
        firstStage = new int[jobs.count() + 1];
        for (int job = 0; job < jobs.count(); job++) {
            firstStage[job + 1] = firstStage[job] + jobs.spec(job).stages().size();
        }
        int stages = firstStage[jobs.count()];
        specs = new Stage[stages];
        kinds = new String[stages];
        jobOf = new int[stages];
        parents = new int[stages][];
        reads = new int[stages][];
        firstTask = new int[stages + 1];
        StageGraph graph = null;
        for (int job = 0; job < jobs.count(); job++) {
            Job spec = jobs.spec(job);
            // Most jobs have the graph of the one before them, if only because they are its copies.
            graph = graph != null && graph.fits(spec.stages()) ? graph : graphOf(spec);
            addStages(job, graph);
        }
        children = Precedence.reverse(parents);
        stageOf = new int[firstTask[stages]];
        for (int stage = 0; stage < stages; stage++) {
            Arrays.fill(stageOf, firstTask[stage], firstTask[stage + 1], stage);
        }
    }

    private static StageGraph graphOf(Job job) {
        try {
            return new StageGraph(job.stages());
        } catch (InputException e) {
            throw e.at("job " + Names.quote(job.name()));
        }
    }

    private void addStages(int job, StageGraph graph) {
        int first = firstStage[job];
        List<Stage> listed = jobs.spec(job).stages();
        IntArrayList awaited = new IntArrayList();
        for (int earlier : jobs.after(job)) {
            for (int stage = firstStage[earlier]; stage < firstStage[earlier + 1]; stage++) {
                if (last.get(stage)) {
                    awaited.add(stage);
                }
            }
        }
        int[] beforeRoots = awaited.toIntArray();
        for (int s = 0; s < listed.size(); s++) {
            Stage spec = listed.get(graph.listedAt(s));
            boolean root = graph.parents(s).length == 0;
            specs[first + s] = spec;
            kinds[first + s] = Objects.requireNonNullElse(spec.kind(), root ? "map" : "reduce");
            jobOf[first + s] = job;
            parents[first + s] = root ? beforeRoots : shifted(graph.parents(s), first);
            reads[first + s] = shifted(graph.reads(s), first);
            firstTask[first + s + 1] = firstTask[first + s] + spec.tasks();
        }
        for (int sink : graph.sinks()) {
            last.set(first + sink);
        }
    }

    private static int[] shifted(int[] stages, int by) {
        int[] moved = stages.length == 0 ? stages : new int[stages.length];
        Arrays.setAll(moved, i -> stages[i] + by);
        return moved;
    }

    public JobGraph jobs() {
        return jobs;
    }

    public int stageCount() {
        return specs.length;
    }

    public int taskCount() {
        return stageOf.length;
    }

    /** The job's stages end where the next job's begin. */
    public int firstStage(int job) {
        return firstStage[job];
    }

    /** The stage's tasks end where the next stage's begin. */
    public int firstTask(int stage) {
        return firstTask[stage];
    }

    /** The job's tasks end where the next job's begin. */
    public int firstTaskOfJob(int job) {
        return firstTask[firstStage[job]];
    }

    public Stage spec(int stage) {
        return specs[stage];
    }

    public String kind(int stage) {
        return kinds[stage];
    }

    public int jobOf(int stage) {
        return jobOf[stage];
    }

    public int stageOf(int task) {
        return stageOf[task];
    }

    public int[] parents(int stage) {
        return parents[stage];
    }

    public int[] children(int stage) {
        return children[stage];
    }

    /** The stages that supply this one's shuffle. */
    public int[] reads(int stage) {
        return reads[stage];
    }

    /** Whether no stage of the same job follows it. */
    public boolean isLast(int stage) {
        return last.get(stage);
    }

    /** The earliest start of the stage's tasks, given the end of each stage before it. */
    public long ready(int stage, long[] stageEnds) {
        long latest = jobs.release(jobOf[stage]);
        for (int parent : parents[stage]) {
            latest = Math.max(latest, stageEnds[parent]);
        }
        return latest + specs[stage].delay();
    }

    /** The end of the job, given the end of each of its stages. */
    public long jobEnd(int job, long[] stageEnds) {
        long end = 0;
        for (int stage = firstStage[job]; stage < firstStage[job + 1]; stage++) {
            end = Math.max(end, stageEnds[stage]);
        }
        return end;
    }

    /** The task's number within its stage. */
    public int indexOf(int task) {
        return task - firstTask[stageOf[task]];
    }

    public long work(int task) {
        return specs[stageOf[task]].work().get(indexOf(task));
    }

    public long fixed(int task) {
        return specs[stageOf[task]].fixed().get(indexOf(task));
    }

    public long input(int task) {
        return specs[stageOf[task]].input().get(indexOf(task));
    }

    public long shuffle(int task) {
        return specs[stageOf[task]].shuffle().get(indexOf(task));
    }

    public long output(int task) {
        return specs[stageOf[task]].output().get(indexOf(task));
    }

    public String jobName(int stage) {
        return jobs.names().get(jobOf[stage]);
    }

    /** The stage as a place in a message. */
    public String describeStage(int stage) {
        return "job " + Names.quote(jobName(stage)) + ", stage " + Names.quote(specs[stage].name());
    }

    /** As in {@code etl/map[3]}. */
    public String describeTask(int task) {
        return jobName(stageOf[task]) + "/" + specs[stageOf[task]].name() + "[" + indexOf(task) + "]";
    }
}
