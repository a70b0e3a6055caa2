package org.slotwise.heuristics.engine;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;

/**
 * A search in rounds. In each, every thread runs a {@link Tactic} from the best candidate so far. Bounds are whole
 * numbers of the problem's own units, to be minimised, and never negative.
 *
 * @param <X> the problem, prepared for search
 * @param <C> the candidates
 */
public final class Search<X, C> {
    private final X space;
    private final Incumbent<C> incumbent;
    private final Meter meter;
    private final int threads;
    private final SplittableRandom random;
    private int turns;

    public Search(X space, Yardstick<C> yardstick, Settings settings, Meter meter) {
        this.space = space;
        this.meter = meter;
        incumbent = new Incumbent<>(yardstick, meter, settings.listener());
        threads = settings.threads();
        random = new SplittableRandom(settings.seed());
    }

    /** Makes the first candidate and the first bound, which no budget cuts short. */
    public void begin(Supplier<Optional<C>> first, Supplier<BigInteger> bound) {
        List<Runnable> work = List.of(
                () -> first.get().ifPresent(candidate -> incumbent.offer(candidate, -1)),
                () -> incumbent.prove(bound.get()));
        if (threads > 1) {
            Crew.run(work);
        } else {
            work.forEach(Runnable::run);
        }
    }

    public X space() {
        return space;
    }

    public int threads() {
        return threads;
    }

    /** About how many steps each thread has left. */
    public long room() {
        return meter.room();
    }

    public Optional<C> best() {
        return incumbent.copy().best();
    }

    public boolean isOver() {
        return incumbent.isSettled() || meter.isOver();
    }

    /** Gives a share of the remaining budget to a tactic on each thread, counted from 0. */
    public void round(double share, IntFunction<Tactic<X, C>> tacticOfThread) {
        if (isOver()) {
            return;
        }
        AtomicBoolean failed = new AtomicBoolean();
        // One thread's success must not cut another short in a counted run, or the plan would depend on timing.
        BooleanSupplier done =
                meter.isCounted() && threads > 1 ? failed::get : () -> failed.get() || incumbent.isSettled();
        List<Runnable> work = new ArrayList<>();
        List<Meter> meters = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            Turn<X, C> turn = new Turn<>(space, incumbent, turns++, meter.fork(share, done), random.split());
            Tactic<X, C> tactic = tacticOfThread.apply(thread);
            meters.add(turn.meter());
            work.add(() -> {
                try {
                    tactic.run(turn);
                } catch (RuntimeException | Error e) {
                    failed.set(true);
                    throw e;
                }
            });
        }
        Crew.run(work);
        LongSummaryStatistics steps = meters.stream().mapToLong(Meter::spent).summaryStatistics();
        meter.spend(Math.max(1, steps.getMax()));
        meter.credit(steps.getSum() - steps.getMax());
    }

    /** A round in which the last thread runs the specialist; a lone thread does both in turn. */
    public void round(double share, Tactic<X, C> specialist, IntFunction<Tactic<X, C>> others) {
        int last = threads - 1;
        round(
                share,
                thread -> last == 0
                        ? specialist.then(0.5, others.apply(0))
                        : thread == last ? specialist : others.apply(thread));
    }

    /** A round for a tactic that brings its own threads, or has no use for more. */
    public void alone(double share, Tactic<X, C> tactic) {
        round(share, thread -> thread == 0 ? tactic : turn -> {});
    }

    public <S> Outcome<S> outcome(Function<C, S> solution, Function<BigInteger, BigDecimal> valueOfBound) {
        return incumbent.outcome(solution, valueOfBound);
    }
}
