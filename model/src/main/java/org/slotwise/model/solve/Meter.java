package org.slotwise.model.solve;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * What is left of one thread's budget, in time or in counted steps. A search paces itself by {@link #progress} and
 * never reads the clock, so under an effort it repeats exactly. A step is about a microsecond of work.
 */
public final class Meter {
    /** Reading the clock costs as much as a short step, so it is read once in this many. */
    private static final int STEPS_PER_READING = 64;

    private final LongSupplier clock;
    private final BooleanSupplier cancelled;
    private final @Nullable Meter parent;
    private final boolean counted;
    private final long began;
    private final long nanos;
    private final long steps;
    private long spent;
    private long beside;
    private long nextReading;
    private boolean interrupted;

    private Meter(
            LongSupplier clock,
            BooleanSupplier cancelled,
            @Nullable Meter parent,
            boolean counted,
            long nanos,
            long steps) {
        this.clock = clock;
        this.cancelled = cancelled;
        this.parent = parent;
        this.counted = counted;
        this.began = clock.getAsLong();
        this.nanos = nanos;
        this.steps = steps;
    }

    public static Meter start(Settings settings) {
        return start(settings, System::nanoTime);
    }

    public static Meter start(Settings settings, LongSupplier nanoClock) {
        Duration time = settings.time();
        Long effort = settings.effort();
        return new Meter(
                nanoClock,
                settings.stop()::isRaised,
                null,
                effort != null,
                time == null ? Limits.NONE : time.toNanos(),
                effort == null ? Limits.NONE : effort);
    }

    /** A share of what is left. Steps spent on the slice are spent here too. */
    public Meter slice(double share) {
        return slice(share, Limits.NONE);
    }

    /** A share of what is left, and no more than so many steps. */
    public Meter slice(double share, long mostSteps) {
        return part(this, cancelled, share, mostSteps);
    }

    /** A share of what is left for another thread, which also ends on the given condition. Nothing is spent here. */
    public Meter fork(double share, BooleanSupplier done) {
        return part(null, () -> cancelled.getAsBoolean() || done.getAsBoolean(), share, Limits.NONE);
    }

    private Meter part(@Nullable Meter payer, BooleanSupplier ended, double share, long mostSteps) {
        long partNanos = counted ? nanosLeft() : (long) (nanosLeft() * share);
        long partSteps = counted ? (long) Math.ceil(stepsLeft() * share) : stepsLeft();
        return new Meter(clock, ended, payer, counted, partNanos, Math.min(partSteps, mostSteps));
    }

    /** Counts the steps, and says whether the search may go on. */
    public boolean spend(long count) {
        for (Meter meter = this; meter != null; meter = meter.parent) {
            meter.spent += count;
        }
        if (spent >= nextReading) {
            nextReading = spent + STEPS_PER_READING;
            interrupted = isInterrupted();
        }
        return !interrupted && spent < steps;
    }

    public boolean isOver() {
        return spent >= steps || isInterrupted();
    }

    /** Whether time is up or a stop was asked for. Any thread may ask. */
    public boolean isInterrupted() {
        return cancelled.getAsBoolean() || nanosLeft() == 0;
    }

    /** From 0 at the start to 1 at the end. */
    public double progress() {
        double bySteps = (double) spent / Math.max(1, steps);
        return Math.min(1, counted ? bySteps : Math.max(bySteps, 1 - (double) nanosLeft() / Math.max(1, nanos)));
    }

    /** Whether steps set the pace, so that the run must repeat. */
    public boolean isCounted() {
        return counted;
    }

    /** What is left, in steps; under a time limit, an estimate. */
    public long room() {
        return counted ? stepsLeft() : Math.min(stepsLeft(), nanosLeft() / 1000);
    }

    public long spent() {
        return spent;
    }

    /** Counts steps that other threads took beside those that were spent here. They use up nothing. */
    public void credit(long count) {
        beside += count;
    }

    /** The steps of all threads. */
    public long spentByAll() {
        return spent + beside;
    }

    public Duration elapsed() {
        return Duration.ofNanos(clock.getAsLong() - began);
    }

    private long stepsLeft() {
        return Math.max(0, steps - spent);
    }

    private long nanosLeft() {
        return Math.max(0, nanos - (clock.getAsLong() - began));
    }
}
