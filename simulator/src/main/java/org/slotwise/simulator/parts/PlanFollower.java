package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * Follows a fixed plan. Each task keeps its node and tier, and its place in that node's order of starts, and starts no
 * sooner than planned. A task that fails starts again on the same node.
 */
public final class PlanFollower implements Placement, Admission {
    private final Control control;
    private final Plan plan;
    private final int[] attemptOf;

    /** By node, the plan's finishing attempts in the order of their starts. */
    private final int[][] orders;

    private final int[] next;

    /** By stage, the tasks whose turn and time have come. */
    private final Int2ObjectMap<IntArrayList> due = new Int2ObjectOpenHashMap<>();

    /** Stages with no task due, by number. */
    private final Int2ObjectMap<StageRun> parked = new Int2ObjectOpenHashMap<>();

    /** The plan must be valid. */
    public PlanFollower(Control control, Plan plan) {
        this.control = control;
        this.plan = plan;
        int[] finishing = IntStream.range(0, plan.size())
                .filter(attempt -> !plan.isKilled(attempt))
                .toArray();
        IntArrays.stableSort(
                finishing,
                (a, b) -> plan.start(a) != plan.start(b)
                        ? Long.compare(plan.start(a), plan.start(b))
                        : plan.end(a) != plan.end(b)
                                ? Long.compare(plan.end(a), plan.end(b))
                                : plan.task(a) - plan.task(b));
        attemptOf = new int[plan.instance().workload().taskCount()];
        Arrays.stream(finishing).forEach(attempt -> attemptOf[plan.task(attempt)] = attempt);
        orders = Buckets.of(finishing.length, control.fleet().nodeCount(), i -> plan.node(finishing[i]));
        next = new int[orders.length];
        for (int node = 0; node < orders.length; node++) {
            int[] order = orders[node];
            Arrays.setAll(order, i -> finishing[order[i]]);
            callNext(node);
        }
    }

    private void callNext(int node) {
        if (next[node] < orders[node].length) {
            int attempt = orders[node][next[node]];
            control.at(plan.start(attempt), () -> makeDue(plan.task(attempt)));
        }
    }

    private void makeDue(int task) {
        int stage = plan.instance().workload().stageOf(task);
        due.computeIfAbsent(stage, number -> new IntArrayList()).add(task);
        Optional.ofNullable(parked.remove(stage)).ifPresent(woken -> control.park(woken, false));
    }

    @Override
    public void decide(JobRun job) {
        if (plan.isRejected(job.number())) {
            control.reject(job);
        } else {
            control.admit(job);
        }
    }

    @Override
    public boolean isChoosy() {
        return false;
    }

    @Override
    public boolean place(StageRun stage) {
        IntArrayList tasks = due.get(stage.number());
        if (tasks == null || tasks.isEmpty()) {
            parked.put(stage.number(), stage);
            control.park(stage, true);
            return false;
        }
        for (int i = tasks.size() - 1; i >= 0; i--) {
            int attempt = attemptOf[tasks.getInt(i)];
            if (control.start(tasks.getInt(i), plan.node(attempt), plan.tier(attempt))) {
                tasks.removeInt(i);
                return true;
            }
        }
        return false;
    }

    @Override
    public void started(TaskRun attempt) {
        if (attempt.earlierAttempts() == 0) {
            next[attempt.node()]++;
            callNext(attempt.node());
        }
    }

    @Override
    public void ended(TaskRun attempt) {
        if (attempt.wasKilled()) {
            makeDue(attempt.task());
        }
    }
}
