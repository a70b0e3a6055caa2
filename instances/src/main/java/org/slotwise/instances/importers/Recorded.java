package org.slotwise.instances.importers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.scenario.Stage;

/** What a log says of a job, before it meets a cluster. Times are milliseconds on the log's clock. */
record Recorded(
        String name,
        long submitted,
        @Nullable String user,
        @Nullable String queue,
        List<Step> steps) {
    static final long UNKNOWN = -1;

    /** A stage without its tasks' amounts, and its tasks. */
    record Step(Stage.Builder stage, List<Task> tasks) {}

    /**
     * The attempt that finished a task.
     *
     * @param cpu the part of its time that a faster core would shorten
     * @param blocks the hosts that had its input
     */
    record Task(long start, long end, long cpu, long input, long shuffle, long output, List<String> blocks) {
        /** Where the log does not say how much of the time was computing, all was. */
        Task {
            cpu = cpu == UNKNOWN ? end - start : Math.max(0, Math.min(cpu, end - start));
            input = Math.max(0, input);
            shuffle = Math.max(0, shuffle);
            output = Math.max(0, output);
        }

        Task(long start, long end, long cpu) {
            this(start, end, cpu, 0, 0, 0, List.of());
        }

        long time() {
            return end - start;
        }

        Task from(long later) {
            return new Task(Math.min(end, Math.max(start, later)), end, cpu, input, shuffle, output, blocks);
        }
    }
}
