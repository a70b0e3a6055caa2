package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/**
 * A queue of the {@code fair} and {@code capacity} schedulers.
 *
 * @param weight its claim among its siblings; under {@code capacity}, its guarantee is its part of their weights
 * @param policy how its jobs, or its queues, share it; null is the scheduler's default
 * @param jobs the most that run at once, in it and below it
 * @param userShare the part of it below which no user is pushed by other users
 * @param userFactor how many times its guarantee one user may hold
 * @param minTimeout milliseconds below its minimum before it preempts, or {@link Limits#NONE}
 * @param fairTimeout the same, below half its fair share
 */
public record JobQueue(
        String name,
        BigDecimal weight,
        Amount min,
        Amount max,
        @Nullable Policy policy,
        int jobs,
        BigDecimal userShare,
        BigDecimal userFactor,
        long minTimeout,
        long fairTimeout,
        List<JobQueue> queues) {
    private static final int DEEPEST = 50;

    /** By arrival; by memory, or cores where memory is not known; or by the larger share of the two. */
    public enum Policy {
        FIFO,
        FAIR,
        DRF;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Cores and memory, either of which may be left open. */
    public record Amount(@Nullable Portion cores, @Nullable Portion memory) {
        public static final Amount OPEN = new Amount(null, null);

        public boolean isOpen() {
            return cores == null && memory == null;
        }

        public static Amount share(BigDecimal fraction) {
            return new Amount(new Portion(fraction, true), new Portion(fraction, true));
        }
    }

    /** Millicores or bytes; or, if it is relative, a fraction of the cluster's. */
    public record Portion(BigDecimal value, boolean relative) {
        public Portion {
            Limits.nonNegative(value, "a queue's amount");
        }

        public double of(double whole) {
            return value.doubleValue() * (relative ? whole : 1);
        }
    }

    public JobQueue {
        if (name.isEmpty() || name.contains(".")) {
            throw new InputException("a queue is named " + Names.quote(name)
                    + "; give a name without dots, and nest queues under 'queues'");
        }
        Limits.nonNegative(weight, "weight");
        queues = siblings(queues);
        if (depth(queues) > DEEPEST) {
            throw new InputException("queues are nested past the limit of " + DEEPEST + "; flatten them");
        }
    }

    private static int depth(List<JobQueue> queues) {
        return queues.stream().mapToInt(queue -> 1 + depth(queue.queues)).max().orElse(0);
    }

    static List<JobQueue> siblings(List<JobQueue> queues) {
        new Names("queue", queues.stream().map(JobQueue::name).toList());
        return List.copyOf(queues);
    }

    /** Collects a queue, from Hadoop's defaults. */
    public static final class Builder {
        public String name = "";
        public BigDecimal weight = BigDecimal.ONE;
        public Amount min = Amount.OPEN;
        public Amount max = Amount.OPEN;
        public @Nullable Policy policy;
        public int jobs = Integer.MAX_VALUE;
        public BigDecimal userShare = BigDecimal.ONE;
        public BigDecimal userFactor = BigDecimal.ONE;
        public long minTimeout = Limits.NONE;
        public long fairTimeout = Limits.NONE;
        public List<JobQueue> queues = List.of();

        public JobQueue build() {
            return new JobQueue(
                    name, weight, min, max, policy, jobs, userShare, userFactor, minTimeout, fairTimeout, queues);
        }
    }

    /** With Hadoop's defaults. */
    public static JobQueue of(String name, BigDecimal weight, List<JobQueue> queues) {
        Builder queue = new Builder();
        queue.name = name;
        queue.weight = weight;
        queue.queues = queues;
        return queue.build();
    }
}
