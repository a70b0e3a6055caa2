package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/**
 * Stages that are released together.
 *
 * @param deadline on the same clock as the release, or {@link Limits#NONE}
 * @param storage the tier that every task must use
 * @param after the jobs that must finish first
 */
public record Job(
        String name,
        long release,
        long deadline,
        @Nullable Period period,
        BigDecimal weight,
        @Nullable String user,
        @Nullable String queue,
        @Nullable String storage,
        List<String> after,
        List<Stage> stages) {
    public Job {
        after = List.copyOf(after);
        stages = List.copyOf(stages);
        if (stages.isEmpty()) {
            throw new InputException("job " + Names.quote(name) + " has no stages; give it one or remove it");
        }
        Limits.nonNegative(weight, "weight");
        long lastShift = period == null ? 0 : period.every() * (period.times() - 1);
        Limits.time(Exact.add(Limits.time(release, "release"), lastShift), "the last release");
        if (deadline != Limits.NONE) {
            Limits.time(Exact.add(Limits.time(deadline, "deadline"), lastShift), "the last deadline");
        }
        if (deadline < release) {
            throw new InputException("job " + Names.quote(name) + " has its deadline at " + Amounts.time(deadline)
                    + ", before its release at " + Amounts.time(release)
                    + "; to count from the release, use 'within'");
        }
        taskCount(stages, period);
    }

    /** Copies {@code name#1} to {@code name#times}, each with release and deadline one period later. */
    public record Period(long every, int times) {
        public Period {
            Limits.time(every, "every");
            Limits.tasks(Limits.positive(times, "times"));
        }
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        copy.name = name;
        copy.release = release;
        copy.deadline = deadline;
        copy.period = period;
        copy.weight = weight;
        copy.user = user;
        copy.queue = queue;
        copy.storage = storage;
        copy.after = after;
        copy.stages = stages;
        return copy;
    }

    public static Builder builder() {
        return new Builder();
    }

    public Job withStages(UnaryOperator<Stage> change) {
        return toBuilder().stages(stages.stream().map(change).toList()).build();
    }

    public int copies() {
        return period == null ? 1 : period.times();
    }

    /** The tasks of all copies. */
    public int taskCount() {
        return taskCount(stages, period);
    }

    private static int taskCount(List<Stage> stages, @Nullable Period period) {
        long each = 0;
        for (Stage stage : stages) {
            each += stage.tasks();
        }
        return Limits.tasks(Exact.multiply(each, period == null ? 1 : period.times()));
    }

    /** Starts from a job of weight 1, released at 0, with no deadline. */
    public static final class Builder {
        private @Nullable String name;
        private long release;
        private long deadline = Limits.NONE;
        private @Nullable Period period;
        private BigDecimal weight = BigDecimal.ONE;
        private @Nullable String user;
        private @Nullable String queue;
        private @Nullable String storage;
        private List<String> after = List.of();
        private List<Stage> stages = List.of();

        private Builder() {}

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder release(long value) {
            release = value;
            return this;
        }

        public Builder deadline(long value) {
            deadline = value;
            return this;
        }

        public Builder period(Period value) {
            period = value;
            return this;
        }

        public Builder weight(BigDecimal value) {
            weight = value;
            return this;
        }

        public Builder user(String value) {
            user = value;
            return this;
        }

        public Builder queue(String value) {
            queue = value;
            return this;
        }

        public Builder storage(String value) {
            storage = value;
            return this;
        }

        public Builder after(List<String> value) {
            after = value;
            return this;
        }

        public Builder stages(List<Stage> value) {
            stages = value;
            return this;
        }

        public Job build() {
            if (name == null) {
                throw new InputException("a job needs 'name'; add it");
            }
            return new Job(name, release, deadline, period, weight, user, queue, storage, after, stages);
        }
    }
}
