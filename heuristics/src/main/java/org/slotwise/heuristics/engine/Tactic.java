package org.slotwise.heuristics.engine;

/** One thread's work in one round of a {@link Search}, over a prepared problem {@code X} for candidates {@code C}. */
public interface Tactic<X, C> {
    void run(Turn<X, C> turn);

    /** This for a share of the turn, then another for the rest. */
    default Tactic<X, C> then(double share, Tactic<X, C> next) {
        return turn -> {
            turn.run(this, share);
            turn.run(next, 1);
        };
    }
}
