package org.slotwise.solvers.methods;

import java.util.HashMap;
import java.util.Map;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Storage;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** What a method knows beyond an online scheduler: each task's undisturbed time on each node. */
final class Forecast implements Part {
    private final Instance instance;
    private final Control control;
    private final Suppliers suppliers;

    /** By stage, when it should end for its job to meet its deadline. */
    private final Map<StageRun, Long> dueTimes = new HashMap<>();

    Forecast(Instance instance, Control control) {
        this.instance = instance;
        this.control = control;
        suppliers = new Suppliers(instance);
    }

    Instance instance() {
        return instance;
    }

    /** On the first tier that could hold the task; {@link Limits#NONE} if the node never could. */
    long time(int task, int node) {
        Fleet fleet = instance.fleet();
        for (int place = fleet.firstPlace(node); place < fleet.firstPlace(node + 1); place++) {
            if (instance.eligibility().allows(instance.workload().stageOf(task), place)
                    && instance.resources().lacking(task, place) < 0) {
                return instance.durations().total(task, place, suppliers);
            }
        }
        return Limits.NONE;
    }

    /** The time that the task's input and shuffle spend on the network. Where that is free, a read from elsewhere counts a millisecond a hop. */
    long transfer(int task, int node) {
        Storage storage = instance.storage();
        long rate = storage.firstReplica(task) == storage.firstReplica(task + 1)
                ? instance.fleet().network().remote()
                : 0;
        for (int replica = storage.firstReplica(task); replica < storage.firstReplica(task + 1); replica++) {
            rate = Math.max(rate, instance.fleet().link(instance.fleet().nodeOf(storage.placeOf(replica)), node));
        }
        long bytes = instance.workload().input(task);
        return Math.max(Durations.transfer(bytes, rate), bytes == 0 ? 0 : storage.distance(task, node))
                + instance.durations().fetch(task, node, suppliers);
    }

    /** Whether the node holds any of the stage's shuffle. */
    boolean holdsShuffle(StageRun stage, int node) {
        return suppliers.onNode(stage.number(), node) > 0;
    }

    /** The stage's part of the time until its job's deadline, by its part of the job's work left; {@link Limits#NONE} without a deadline. */
    long due(StageRun stage) {
        JobRun job = stage.job();
        return job.deadline() == Limits.NONE
                ? Limits.NONE
                : dueTimes.computeIfAbsent(
                        stage,
                        key -> control.now()
                                + (long) (Math.max(0, job.deadline() - control.now())
                                        * Math.min(
                                                1,
                                                JobBounds.of(stage.profile()).lower()
                                                        / job.left(control.now())
                                                                .lower())));
    }

    @Override
    public void ended(TaskRun attempt) {
        if (!attempt.wasKilled()) {
            suppliers.add(attempt.task(), attempt.node());
        }
    }
}
