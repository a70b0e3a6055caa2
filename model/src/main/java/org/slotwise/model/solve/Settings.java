package org.slotwise.model.solve;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/**
 * How a search is run.
 *
 * @param time the longest that it may take, or null
 * @param effort the counted steps that each thread may take, or null. It sets the pace in place of the clock, so a run
 *     repeats exactly unless {@code time} or {@code stop} cuts it short.
 * @param listener told of each improvement, from any thread but never from two at once
 */
public record Settings(
        @Nullable Duration time,
        @Nullable Long effort,
        long seed,
        int threads,
        StopSignal stop,
        Consumer<Progress> listener) {
    private static final int MOST_THREADS = 1024;

    public Settings {
        if (time == null && effort == null) {
            throw new InputException("a search needs a time or an effort");
        }
        if (time != null) {
            Limits.time(time.toMillis(), "the time");
        }
        if (effort != null) {
            Limits.nonNegative(effort, "the effort");
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputException("threads is " + threads + "; give 1 to " + MOST_THREADS);
        }
    }

    /** Seed 1, on all cores. */
    public static Settings ofTime(Duration time) {
        return defaults(time, null);
    }

    /** Seed 1, on all cores. */
    public static Settings ofEffort(long steps) {
        return defaults(null, steps);
    }

    private static Settings defaults(@Nullable Duration time, @Nullable Long effort) {
        int cores = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        return new Settings(time, effort, 1, cores, new StopSignal(), progress -> {});
    }

    public Settings withTime(Duration limit) {
        return new Settings(limit, effort, seed, threads, stop, listener);
    }

    public Settings withSeed(long value) {
        return new Settings(time, effort, value, threads, stop, listener);
    }

    public Settings withThreads(int count) {
        return new Settings(time, effort, seed, count, stop, listener);
    }

    public Settings withStop(StopSignal signal) {
        return new Settings(time, effort, seed, threads, signal, listener);
    }

    public Settings withListener(Consumer<Progress> observer) {
        return new Settings(time, effort, seed, threads, stop, observer);
    }
}
