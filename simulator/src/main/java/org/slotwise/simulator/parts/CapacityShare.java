package org.slotwise.simulator.parts;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;

/** Hadoop's Capacity Scheduler. The queue that uses least of its guarantee goes first, and each user of a leaf has a limit. */
public final class CapacityShare implements Share {
    private final Gauge gauge;
    private final QueueTree tree;
    private final Function<JobRun, String> queueOf;

    private CapacityShare(Control control, List<JobQueue> queues, Function<JobRun, String> queueOf) {
        gauge = new Gauge(control.fleet());
        tree = new QueueTree(control.root(), queues);
        this.queueOf = queueOf;
    }

    /** With the scenario's queues; without any, all jobs share one. */
    public static CapacityShare of(Control control) {
        Scheduling settings = control.settings();
        if (settings.queues().isEmpty()) {
            return new CapacityShare(control, List.of(open("default", 1)), job -> "default");
        }
        return new CapacityShare(
                control,
                settings.queues(),
                job -> job.queue().orElse(Objects.requireNonNullElse(settings.defaultQueue(), "default")));
    }

    /** Qureshi and others' queue for each storage tag, each of which may borrow what the others leave. */
    public static CapacityShare byTag(Control control) {
        Function<String, String> medium = tag ->
                tag.matches("(?i).*(ram|mem).*") ? "ram" : tag.matches("(?i).*(ssd|nvme|flash).*") ? "ssd" : "disk";
        Map<String, String> known = new HashMap<>();
        return new CapacityShare(
                control,
                List.of(open("ram", 20), open("ssd", 30), open("disk", 50)),
                job -> known.computeIfAbsent(job.tag().orElse(""), medium));
    }

    private static JobQueue open(String name, int weight) {
        JobQueue.Builder queue = new JobQueue.Builder();
        queue.name = name;
        queue.weight = BigDecimal.valueOf(weight);
        queue.userFactor = BigDecimal.valueOf(100);
        return queue.build();
    }

    /** Each user has a pool of their own below the leaf. */
    @Override
    public Pool poolOf(JobRun job, Pool root) {
        return InputException.within("job " + Names.quote(job.name()), () -> tree.require(queueOf.apply(job)))
                .child(job.user().orElse("-"));
    }

    private static boolean isUser(Pool pool) {
        return pool.children().isEmpty();
    }

    @Override
    public double key(Pool pool) {
        return isUser(pool) ? 0 : gauge.held(pool, JobQueue.Policy.FAIR) / Math.max(1e-9, pool.guarantee());
    }

    @Override
    public @Nullable String limit(Pool pool, StageRun stage) {
        Pool leaf = pool.parent();
        if (leaf == null || !isUser(pool)) {
            return gauge.exceeds(pool, stage) ? "the maximum" : null;
        }
        double task = gauge.task(stage, JobQueue.Policy.FAIR);
        double share = leaf.rules().userShare().doubleValue();
        long users = share >= 1
                ? 1
                : leaf.children().stream().filter(user -> user.waiting() > 0).count();
        double current = Math.max(leaf.guarantee(), gauge.held(leaf, JobQueue.Policy.FAIR) + task);
        double limit = Math.min(
                current * Math.max(share, 1.0 / Math.max(1, users)),
                leaf.guarantee() * leaf.rules().userFactor().doubleValue());
        // As in Hadoop, the task that reaches the limit may pass it.
        return pool.running() > 0 && gauge.held(pool, JobQueue.Policy.FAIR) >= limit - 1e-12 ? "the user limit" : null;
    }
}
