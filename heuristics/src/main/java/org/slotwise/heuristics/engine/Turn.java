package org.slotwise.heuristics.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.SplittableRandom;
import org.slotwise.model.solve.Meter;

/**
 * What a {@link Tactic} works with. It sees the best candidate from before its round, and its own since, but not those
 * of other threads: that keeps a counted run the same however the threads are timed.
 */
public final class Turn<X, C> {
    private final X space;
    private final Incumbent<C> shared;
    private final int rank;
    private final SplittableRandom random;
    private final Incumbent.Pair<C> own;
    private final BigInteger bound;
    private Meter meter;

    Turn(X space, Incumbent<C> shared, int rank, Meter meter, SplittableRandom random) {
        this.space = space;
        this.shared = shared;
        this.rank = rank;
        this.meter = meter;
        this.random = random;
        own = shared.copy();
        bound = shared.bound();
    }

    public X space() {
        return space;
    }

    public Meter meter() {
        return meter;
    }

    public SplittableRandom random() {
        return random;
    }

    /** The bound, in units, from before the round. */
    public BigInteger bound() {
        return bound;
    }

    /** Empty only while no candidate at all is known. */
    public Optional<C> best() {
        return own.best();
    }

    /** The best that the heuristics can start from; see {@link Yardstick#isPortable}. */
    public Optional<C> bestPortable() {
        return own.bestPortable();
    }

    public void offer(C candidate) {
        own.offer(candidate, rank);
        shared.offer(candidate, rank);
    }

    /** Reports a bound, in units, that holds for the whole problem. */
    public void prove(BigInteger bound) {
        shared.prove(bound);
    }

    /** Reports a proof that there is no solution. */
    public void refute(String reason) {
        shared.refute(reason);
    }

    /** Says why no plan may come, in case none does. */
    public void excuse(String reason) {
        shared.excuse(reason);
    }

    /** Runs a tactic for a share of what is left. */
    public void run(Tactic<X, C> tactic, double share) {
        run(tactic, meter.slice(share));
    }

    /** Runs a tactic on a slice of this turn's meter. */
    public void run(Tactic<X, C> tactic, Meter slice) {
        Meter whole = meter;
        meter = slice;
        if (!slice.isOver()) {
            tactic.run(this);
        }
        meter = whole;
    }
}
