package org.slotwise.simulator.parts;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleBiFunction;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.engine.StageRun;

/** Gives a queue that has been short for too long tasks' room from those that hold more than their share. */
public final class SharePreemption implements Review {
    /** The Capacity Scheduler's default wait before it kills. */
    private static final long GRACE = 15_000;

    private static final double FAIR_THRESHOLD = 0.5;

    private final Control control;
    private final Gauge gauge;
    private final boolean guaranteed;
    private final Map<Pool, Double> shares = new HashMap<>();
    private final Map<Pool, Long> belowMinimum = new HashMap<>();
    private final Map<Pool, Long> belowShare = new HashMap<>();

    /** If {@code guaranteed}, a queue is owed its guarantee, as under the Capacity Scheduler. */
    public SharePreemption(Control control, boolean guaranteed) {
        this.control = control;
        this.guaranteed = guaranteed;
        gauge = new Gauge(control.fleet());
    }

    private double held(Pool pool) {
        return gauge.held(pool, JobQueue.Policy.FAIR);
    }

    private double demand(Pool pool) {
        return gauge.demand(pool, JobQueue.Policy.FAIR);
    }

    private Pool queueOf(JobRun job) {
        return guaranteed ? Objects.requireNonNullElse(job.pool().parent(), job.pool()) : job.pool();
    }

    /** The level at which the children's weights, held between their minimum and their demand, add up to the parent's share. */
    private void divide(Pool parent, double share) {
        shares.put(parent, share);
        ToDoubleBiFunction<Pool, Double> at = (child, level) ->
                Math.min(demand(child), Math.max(gauge.minimum(child, JobQueue.Policy.FAIR), level * child.weight()));
        List<Pool> children =
                parent.children().stream().filter(child -> demand(child) > 0).toList();
        double low = 1e-12;
        double high = 1e6;
        for (int i = 0; i < 45 && !children.isEmpty(); i++) {
            double level = Math.sqrt(low * high);
            boolean fits = children.stream()
                            .mapToDouble(child -> at.applyAsDouble(child, level))
                            .sum()
                    <= share;
            low = fits ? level : low;
            high = fits ? high : level;
        }
        for (Pool child : children) {
            divide(child, at.applyAsDouble(child, low));
        }
    }

    @Override
    public void review() {
        shares.clear();
        divide(control.root(), 1);
        Map<Pool, StageRun> wanting = new LinkedHashMap<>();
        control.jobs().forEach(job -> job.firstReady().ifPresent(stage -> wanting.putIfAbsent(queueOf(job), stage)));
        belowMinimum.keySet().retainAll(wanting.keySet());
        belowShare.keySet().retainAll(wanting.keySet());
        wanting.forEach((queue, stage) -> {
            double share = shares.getOrDefault(queue, 0.0);
            double owed = guaranteed
                    ? owed(queue, Math.min(share, queue.guarantee()), GRACE, belowMinimum)
                    : Math.max(
                            owed(
                                    queue,
                                    Math.min(share, gauge.minimum(queue, JobQueue.Policy.FAIR)),
                                    queue.rules().minTimeout(),
                                    belowMinimum),
                            owed(queue, FAIR_THRESHOLD * share, queue.rules().fairTimeout(), belowShare));
            BooleanSupplier wants = () -> held(queue) + gauge.task(stage, JobQueue.Policy.FAIR) <= owed + 1e-9
                    && !gauge.exceeds(queue, stage);
            if (owed > 0 && wants.getAsBoolean()) {
                new Reclaim(control, job -> surplus(job) > 0)
                        .serve(
                                stage,
                                wants,
                                attempt -> surplus(attempt.stage().job())
                                        >= gauge.task(attempt.stage(), JobQueue.Policy.FAIR) - 1e-9);
            }
        });
    }

    private double surplus(JobRun job) {
        return held(queueOf(job)) - shares.getOrDefault(queueOf(job), 0.0);
    }

    /** The amount, once the queue has been below it for the timeout; else 0. */
    private double owed(Pool queue, double amount, long timeout, Map<Pool, Long> since) {
        if (held(queue) >= amount - 1e-9) {
            since.remove(queue);
            return 0;
        }
        return control.now() - since.computeIfAbsent(queue, key -> control.now()) >= timeout ? amount : 0;
    }
}
