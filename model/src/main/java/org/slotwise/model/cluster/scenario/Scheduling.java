package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * How the cluster's own scheduler is set up. Planners ignore it, and it changes no rule of a plan.
 *
 * @param name the scheduler that the cluster runs
 * @param parts for a role, the scheduler whose part plays it, in place of the running scheduler's own
 * @param defaultQueue where a job goes that names no queue, or one that does not exist
 */
public record Scheduling(
        @Nullable String name,
        Map<Role, String> parts,
        Map<Setting, BigDecimal> settings,
        List<JobQueue> queues,
        @Nullable String defaultQueue) {
    public static final Scheduling DEFAULT = new Scheduling(null, Map.of(), Map.of(), List.of(), null);

    /** The decisions that a scheduler is made of. */
    public enum Role {
        ORDER,
        SHARE,
        ADMISSION,
        PLACEMENT,
        SPECULATION,
        PREEMPTION;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Scheduling {
        parts = Collections.unmodifiableMap(new TreeMap<>(parts));
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        settings.forEach((setting, value) -> Limits.nonNegative(value, setting.key()));
        queues = JobQueue.siblings(queues);
    }

    /** In seconds, as a fraction, as a count, or 1 for true. */
    public double get(Setting setting) {
        BigDecimal value = settings.get(setting);
        return value == null ? setting.usual() : value.doubleValue();
    }

    public long millis(Setting setting) {
        return Math.min(Limits.MILLIS, Math.round(1000 * get(setting)));
    }

    /** With the other's settings and parts over these, and its name and queues if it has any. */
    public Scheduling overlaid(Scheduling other) {
        Map<Role, String> allParts = new TreeMap<>(parts);
        allParts.putAll(other.parts);
        Map<Setting, BigDecimal> allSettings = new TreeMap<>(settings);
        allSettings.putAll(other.settings);
        Scheduling ofQueues = other.queues.isEmpty() ? this : other;
        return new Scheduling(
                other.name == null ? name : other.name,
                allParts,
                allSettings,
                ofQueues.queues,
                other.defaultQueue == null ? ofQueues.defaultQueue : other.defaultQueue);
    }
}
