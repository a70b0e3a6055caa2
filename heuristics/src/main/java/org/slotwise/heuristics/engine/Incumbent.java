package org.slotwise.heuristics.engine;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Progress;

/** The best candidate and the best bound of a search, shared by its threads. */
final class Incumbent<C> {
    private final Yardstick<C> yardstick;
    private final Meter clock;
    private final Consumer<Progress> listener;
    private final Pair<C> candidates;
    private BigInteger bound = BigInteger.ZERO;
    private @Nullable String refutation;
    private String excuse = "no solution was found in the time given";
    private volatile boolean settled;

    /** The best candidate, and the best portable one. On a tie the lower rank wins, whichever came first. */
    static final class Pair<C> {
        private final Yardstick<C> yardstick;
        private @Nullable Ranked<C> best;
        private @Nullable Ranked<C> bestPortable;

        private record Ranked<C>(C candidate, int rank) {}

        Pair(Yardstick<C> yardstick) {
            this.yardstick = yardstick;
        }

        synchronized boolean offer(C candidate, int rank) {
            Ranked<C> offered = new Ranked<>(candidate, rank);
            bestPortable = yardstick.isPortable(candidate) && beats(offered, bestPortable) ? offered : bestPortable;
            boolean better = beats(offered, best);
            best = better ? offered : best;
            return better;
        }

        private boolean beats(Ranked<C> offered, @Nullable Ranked<C> held) {
            return held == null
                    || yardstick.beats(offered.candidate, held.candidate)
                    || (offered.rank < held.rank && !yardstick.beats(held.candidate, offered.candidate));
        }

        synchronized Optional<C> best() {
            return Optional.ofNullable(best).map(Ranked::candidate);
        }

        synchronized Optional<C> bestPortable() {
            return Optional.ofNullable(bestPortable).map(Ranked::candidate);
        }

        synchronized Pair<C> copy() {
            Pair<C> copy = new Pair<>(yardstick);
            copy.best = best;
            copy.bestPortable = bestPortable;
            return copy;
        }
    }

    Incumbent(Yardstick<C> yardstick, Meter clock, Consumer<Progress> listener) {
        this.yardstick = yardstick;
        this.clock = clock;
        this.listener = listener;
        candidates = new Pair<>(yardstick);
    }

    Pair<C> copy() {
        return candidates.copy();
    }

    synchronized BigInteger bound() {
        return bound;
    }

    synchronized void offer(C candidate, int rank) {
        if (candidates.offer(candidate, rank)) {
            report();
        }
    }

    synchronized void prove(BigInteger units) {
        if (units.compareTo(bound) > 0) {
            bound = units;
            report();
        }
    }

    synchronized void refute(String reason) {
        refutation = reason;
        settled = true;
    }

    synchronized void excuse(String reason) {
        excuse = reason;
    }

    private void report() {
        candidates.best().ifPresent(best -> {
            if (yardstick.meets(best, bound)) {
                settled = true;
            }
            listener.accept(yardstick.progress(clock.elapsed(), best, bound));
        });
    }

    /** Whether there is nothing left to find. */
    boolean isSettled() {
        return settled;
    }

    synchronized <S> Outcome<S> outcome(Function<C, S> solution, Function<BigInteger, BigDecimal> valueOfBound) {
        if (refutation != null) {
            return new Outcome.Impossible<>(refutation);
        }
        BigDecimal value = valueOfBound.apply(bound);
        Optional<C> best = candidates.best();
        return best.isPresent()
                ? new Outcome.Found<>(solution.apply(best.get()), value)
                : new Outcome.GaveUp<>(excuse, value);
    }
}
