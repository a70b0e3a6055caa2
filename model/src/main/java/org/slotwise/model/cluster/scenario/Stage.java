package org.slotwise.model.cluster.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/**
 * Tasks that become ready together and need the same cores and memory.
 *
 * @param kind the slot that a task takes; null is {@code map} for a root and {@code reduce} otherwise
 * @param after the stages that it follows; null is the one listed before it
 * @param reads the stages that supply its shuffle; null is those that it follows
 * @param speeds by server group, in place of the group's own speed
 * @param dataset the stored data that its blocks are part of, so that they take no further space
 */
public record Stage(
        String name,
        int tasks,
        @Nullable String kind,
        @Nullable List<String> after,
        @Nullable List<String> reads,
        long delay,
        long millicores,
        long memory,
        List<String> requires,
        Map<String, Speed> speeds,
        PerTask work,
        PerTask fixed,
        PerTask input,
        PerTask shuffle,
        PerTask output,
        Blocks blocks,
        @Nullable String dataset) {
    public static final long DEFAULT_MILLICORES = 1000;

    private static final List<String> LISTS = List.of("work", "fixed", "input", "shuffle", "output", "replicas");

    public Stage {
        kind = kind == null ? null : Words.fold(kind);
        after = after == null ? null : List.copyOf(after);
        reads = reads == null ? null : List.copyOf(reads);
        requires = Words.fold(requires);
        speeds = speeds.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(speeds));
        if (Limits.tasks(tasks) == 0) {
            throw new InputException("stage " + Names.quote(name) + " has no tasks; give it one or remove it");
        }
        Limits.time(delay, "delay");
        Limits.time(work.most(), "work");
        Limits.time(fixed.most(), "fixed");
        Limits.nonNegative(millicores, "cores");
        Limits.nonNegative(memory, "memory");
        int[] lengths = listLengths(work, fixed, input, shuffle, output, blocks);
        for (int list = 0; list < lengths.length; list++) {
            if (lengths[list] >= 0 && lengths[list] != tasks) {
                throw new InputException("'" + LISTS.get(list) + "' lists " + lengths[list] + " values for " + tasks
                        + " tasks; give one for each task");
            }
        }
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        copy.name = name;
        copy.tasks = tasks;
        copy.kind = kind;
        copy.after = after;
        copy.reads = reads;
        copy.delay = delay;
        copy.millicores = millicores;
        copy.memory = memory;
        copy.requires = requires;
        copy.speeds = speeds;
        copy.work = work;
        copy.fixed = fixed;
        copy.input = input;
        copy.shuffle = shuffle;
        copy.output = output;
        copy.blocks = blocks;
        copy.dataset = dataset;
        return copy;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** For each of {@link #LISTS}, its length, or -1 if it is no list. */
    private static int[] listLengths(
            PerTask work, PerTask fixed, PerTask input, PerTask shuffle, PerTask output, Blocks blocks) {
        return new int[] {
            work.length().orElse(-1),
            fixed.length().orElse(-1),
            input.length().orElse(-1),
            shuffle.length().orElse(-1),
            output.length().orElse(-1),
            blocks instanceof Blocks.Listed listed ? listed.replicas().size() : -1
        };
    }

    private static int firstLength(int[] lengths) {
        for (int length : lengths) {
            if (length >= 0) {
                return length;
            }
        }
        return 1;
    }

    /** Starts from tasks of one core that do nothing: as many as the lists are long, else one. */
    public static final class Builder {
        private @Nullable String name;
        private @Nullable Integer tasks;
        private @Nullable String kind;
        private @Nullable List<String> after;
        private @Nullable List<String> reads;
        private long delay;
        private long millicores = DEFAULT_MILLICORES;
        private long memory;
        private List<String> requires = List.of();
        private Map<String, Speed> speeds = Map.of();
        private PerTask work = PerTask.ZERO;
        private PerTask fixed = PerTask.ZERO;
        private PerTask input = PerTask.ZERO;
        private PerTask shuffle = PerTask.ZERO;
        private PerTask output = PerTask.ZERO;
        private Blocks blocks = new Blocks.Remote();
        private @Nullable String dataset;

        private Builder() {}

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder tasks(int value) {
            tasks = value;
            return this;
        }

        public Builder kind(String value) {
            kind = value;
            return this;
        }

        public Builder after(List<String> value) {
            after = value;
            return this;
        }

        public Builder reads(List<String> value) {
            reads = value;
            return this;
        }

        public Builder delay(long value) {
            delay = value;
            return this;
        }

        public Builder millicores(long value) {
            millicores = value;
            return this;
        }

        public Builder memory(long value) {
            memory = value;
            return this;
        }

        public Builder requires(List<String> value) {
            requires = value;
            return this;
        }

        public Builder speeds(Map<String, Speed> value) {
            speeds = value;
            return this;
        }

        public Builder work(PerTask value) {
            work = value;
            return this;
        }

        public Builder fixed(PerTask value) {
            fixed = value;
            return this;
        }

        public Builder input(PerTask value) {
            input = value;
            return this;
        }

        public Builder shuffle(PerTask value) {
            shuffle = value;
            return this;
        }

        public Builder output(PerTask value) {
            output = value;
            return this;
        }

        public Builder blocks(Blocks value) {
            blocks = value;
            return this;
        }

        public Builder dataset(String value) {
            dataset = value;
            return this;
        }

        public Stage build() {
            if (name == null) {
                throw new InputException("a stage needs 'name'; add it");
            }
            int count = tasks != null ? tasks : firstLength(listLengths(work, fixed, input, shuffle, output, blocks));
            return new Stage(
                    name,
                    count,
                    kind,
                    after,
                    reads,
                    delay,
                    millicores,
                    memory,
                    requires,
                    speeds,
                    work,
                    fixed,
                    input,
                    shuffle,
                    output,
                    blocks,
                    dataset);
        }
    }
}
