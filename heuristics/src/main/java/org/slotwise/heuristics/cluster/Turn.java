package org.slotwise.heuristics.cluster;

import java.math.BigInteger;
import java.util.Optional;
import java.util.SplittableRandom;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.solve.Meter;

/**
 * What a {@link Tactic} works with. It sees the best schedule from before its round, and its own since, but not those
 * of other threads: that keeps a counted run the same however the threads are timed.
 */
public final class Turn {
    private final Incumbent shared;
    private final int rank;
    private final SplittableRandom random;
    private final Incumbent.Pair own;
    private final BigInteger bound;
    private Meter meter;

    Turn(Incumbent shared, int rank, Meter meter, SplittableRandom random) {
        this.shared = shared;
        this.rank = rank;
        this.meter = meter;
        this.random = random;
        own = shared.copy();
        bound = shared.bound();
    }

    public SearchSpace space() {
        return shared.space();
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

    /** Empty only while no schedule at all is known. */
    public Optional<Schedule> best() {
        return own.best();
    }

    /** The best that the heuristics can start from; see {@link #offerExact}. */
    public Optional<Schedule> bestPacked() {
        return own.bestPacked();
    }

    /** Offers a schedule that fits the {@link NodePacking}. */
    public void offer(Schedule schedule) {
        offer(schedule, true);
    }

    /** Offers a schedule made with exact amounts, which a rounded {@link NodePacking} might not hold. */
    public void offerExact(Schedule schedule) {
        offer(schedule, space().packing().isExact());
    }

    private void offer(Schedule schedule, boolean packed) {
        own.offer(schedule, packed, rank);
        shared.offer(schedule, packed, rank);
    }

    /** Reports a bound, in units, that holds for the whole problem. */
    public void prove(BigInteger bound) {
        shared.prove(bound);
    }

    /** Reports a proof that no plan meets the deadlines, or that there is none at all. */
    public void refute(String reason) {
        shared.refute(reason);
    }

    /** Says why no plan may come, in case none does. */
    public void excuse(String reason) {
        shared.excuse(reason);
    }

    /** Runs a tactic for a share of what is left. */
    public void run(Tactic tactic, double share) {
        run(tactic, meter.slice(share));
    }

    /** Runs a tactic on a slice of this turn's meter. */
    public void run(Tactic tactic, Meter slice) {
        Meter whole = meter;
        meter = slice;
        if (!slice.isOver()) {
            tactic.run(this);
        }
        meter = whole;
    }
}
