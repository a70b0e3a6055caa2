package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Stage;

/** A stage of a job that has arrived. Its tasks go by their numbers in the instance. */
public final class StageRun {
    public static final int NO_TASK = -1;

    private static final int FEW_TASKS = 16;

    final int number;
    final ArrayList<TaskRun> attempts = new ArrayList<>(0);
    int awaitedStages;
    boolean parked;
    boolean listed;

    /** Null until it is first ready. */
    @Nullable
    Vacancies vacancies;

    private final Instance instance;
    private final JobRun job;
    private final Stage spec;
    private final int first;
    private final boolean located;

    /** By index in the stage. */
    private final BitSet waiting = new BitSet(0);

    private int waitingCount;
    private int firstWaiting;
    private int finished;
    private double finishedTime;
    private @Nullable Locality locality;
    private @Nullable StageProfile profile;
    private long @Nullable [] lanes;
    private @Nullable Terms @Nullable [] terms;

    StageRun(Instance instance, int number, JobRun job) {
        this.instance = instance;
        this.number = number;
        this.job = job;
        spec = instance.workload().spec(number);
        first = instance.workload().firstTask(number);
        located = spec.input().most() > 0
                && instance.storage().firstReplica(first) < instance.storage().firstReplica(first + spec.tasks());
    }

    public int number() {
        return number;
    }

    public JobRun job() {
        return job;
    }

    public String kind() {
        return instance.workload().kind(number);
    }

    /** Whether it follows another stage of its job. */
    public boolean isReduce() {
        int[] parents = instance.workload().parents(number);
        return parents.length > 0 && instance.workload().jobOf(parents[0]) == job.number;
    }

    public long millicores() {
        return spec.millicores();
    }

    public long memory() {
        return spec.memory();
    }

    public int tasks() {
        return spec.tasks();
    }

    /** The tasks that are ready and do not run. */
    public int waiting() {
        return waitingCount;
    }

    public int finished() {
        return finished;
    }

    public List<TaskRun> running() {
        return Collections.unmodifiableList(attempts);
    }

    /** Whether its tasks read blocks that lie in the cluster. */
    public boolean isLocated() {
        return located;
    }

    public boolean allows(int node) {
        return instance.eligibility().allowsGroup(number, instance.fleet().groupOf(node));
    }

    /** What earlier, undisturbed runs of the job would have shown. */
    public StageProfile profile() {
        profile = profile == null ? StageProfile.of(instance, number) : profile;
        return profile;
    }

    /** Its mean task on a node that allows it, as its history shows it. */
    public Terms on(int node) {
        int group = instance.fleet().groupOf(node);
        terms = terms == null ? new Terms[instance.fleet().groupCount()] : terms;
        Terms known = terms[group] == null ? Terms.mean(instance, number, group) : terms[group];
        terms[group] = known;
        return known;
    }

    /** The same on the first kind of server that allows it. */
    public Terms typical() {
        return on(instance.fleet().firstNode(instance.eligibility().groups(number)[0]));
    }

    /** How many of its tasks the empty node holds. */
    public long lanes(int node) {
        int group = instance.fleet().groupOf(node);
        lanes = lanes == null ? new long[instance.fleet().groupCount()] : lanes;
        lanes[group] = lanes[group] == 0 ? StageProfile.lanes(instance, number, group) : lanes[group];
        return lanes[group];
    }

    /** How much faster than other work it runs on the node, as on an accelerator. */
    public double affinity(int node) {
        return instance.durations()
                        .speed(number, instance.fleet().groupOf(node))
                        .approximate()
                / instance.fleet().server(node).speed().approximate();
    }

    /** The stages of its job that follow it directly. */
    public Stream<StageRun> followers() {
        int firstStage = instance.workload().firstStage(job.number);
        return Arrays.stream(instance.workload().children(number))
                .filter(child -> instance.workload().jobOf(child) == job.number)
                .mapToObj(child -> job.stages[child - firstStage]);
    }

    /** Its place among its job's stages. */
    public int index() {
        return number - instance.workload().firstStage(job.number);
    }

    /** How long the node takes to read the task's block, which its size and place tell. */
    public long readTime(int task, int node) {
        return instance.durations().read(task, node);
    }

    /** The place that the node would read it from, or -1. */
    public int source(int task, int node) {
        return located ? instance.durations().bestReplica(task, node) : -1;
    }

    /** 0 on a node with its block, 1 in such a rack, and else 2. */
    public int distance(int task, int node) {
        return instance.storage().distance(task, node);
    }

    /** The mean time of its finished tasks, or else the profile's. */
    public double meanTime() {
        return finished > 0 ? finishedTime / finished : profile().mean();
    }

    /** Its profile, less what has finished by now, and with the times that those tasks took. */
    StageProfile left(long now) {
        double mean = meanTime();
        double underWay = 0;
        for (int i = 0; i < attempts.size(); i++) {
            underWay += Math.min(1, (now - attempts.get(i).start()) / Math.max(1, mean));
        }
        return new StageProfile(
                (int) Math.max(1, Math.round(tasks() - finished - underWay)),
                mean,
                Math.max(mean, profile().longest()),
                profile().slots());
    }

    /** The first waiting task, or {@link #NO_TASK}. */
    public int anyTask() {
        firstWaiting = Math.max(0, waiting.nextSetBit(firstWaiting));
        return waitingCount == 0 ? NO_TASK : first + firstWaiting;
    }

    /** The waiting task after that one, or {@link #NO_TASK}. */
    public int taskAfter(int task) {
        int next = waiting.nextSetBit(task - first + 1);
        return next < 0 ? NO_TASK : first + next;
    }

    public boolean isWaiting(int task) {
        return waiting.get(task - first);
    }

    /** A waiting task with a replica on the node, or {@link #NO_TASK}. */
    public int localTask(int node) {
        return !located ? NO_TASK : isIndexed() ? locality().onNode(node) : within(0, node);
    }

    /** A waiting task with a replica in the node's rack, or {@link #NO_TASK}. */
    public int rackTask(int node) {
        return !located
                ? NO_TASK
                : isIndexed() ? locality().inRack(instance.fleet().rackOf(node)) : within(1, node);
    }

    public int closestTask(int node) {
        int task = waitingCount == 1 ? anyTask() : localTask(node);
        task = task == NO_TASK ? rackTask(node) : task;
        return task == NO_TASK ? anyTask() : task;
    }

    public int replicas(int task) {
        return instance.storage().firstReplica(task + 1) - instance.storage().firstReplica(task);
    }

    /** The node of one of the task's replicas, which count from 0. */
    public int holder(int task, int replica) {
        return instance.fleet()
                .nodeOf(instance.storage().placeOf(instance.storage().firstReplica(task) + replica));
    }

    /** A few tasks are quicker to look through than to index. */
    private boolean isIndexed() {
        return locality != null || waitingCount > FEW_TASKS;
    }

    private int within(int distance, int node) {
        int task = anyTask();
        while (task != NO_TASK && instance.storage().distance(task, node) > distance) {
            task = taskAfter(task);
        }
        return task;
    }

    private Locality locality() {
        locality = locality == null ? new Locality(instance, this) : locality;
        return locality;
    }

    void release() {
        waiting.set(0, spec.tasks());
        waitingCount = spec.tasks();
        job.released(this);
    }

    void take(int task) {
        waiting.clear(task - first);
        waitingCount--;
        locality = waitingCount == 0 ? null : locality;
    }

    void giveBack(int task) {
        waiting.set(task - first);
        waitingCount++;
        firstWaiting = Math.min(firstWaiting, task - first);
        if (locality != null) {
            locality.add(task);
        }
    }

    /** Says whether that was its last task. */
    boolean finish(long time) {
        finishedTime += (double) time;
        finished++;
        job.finishTask();
        return finished == spec.tasks();
    }
}
