package org.slotwise.model.workflow;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Scaled;

/** Runs of a workflow's tasks. It may break any rule; the checker says which. */
public final class Timetable {
    private final int[] task;
    private final int[] processor;
    private final Scaled times;
    private final List<String> strays;

    /**
     * The arrays are kept, and must not be changed.
     *
     * @param times each run's start and end in turn
     * @param strays the names of runs that the workflow has no task for
     */
    public Timetable(int[] task, int[] processor, Scaled times, List<String> strays) {
        this.task = task;
        this.processor = processor;
        this.times = times;
        this.strays = List.copyOf(strays);
    }

    public int size() {
        return task.length;
    }

    public int task(int run) {
        return task[run];
    }

    public int processor(int run) {
        return processor[run];
    }

    /** In the units of {@link #times}. */
    public long start(int run) {
        return times.get(2 * run);
    }

    public long end(int run) {
        return times.get(2 * run + 1);
    }

    public Scaled times() {
        return times;
    }

    List<String> strays() {
        return strays;
    }

    /** The same runs, in units at least as fine as those of the given numbers. */
    Timetable alignedWith(Scaled numbers) {
        return new Timetable(task, processor, times.alignedWith(numbers), strays);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timetable that
                && Arrays.equals(task, that.task)
                && Arrays.equals(processor, that.processor)
                && times.decimals() == that.times.decimals()
                && Arrays.equals(times.array(), that.times.array())
                && strays.equals(that.strays);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(times.array());
    }
}
