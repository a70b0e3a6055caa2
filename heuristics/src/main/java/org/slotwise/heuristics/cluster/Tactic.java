package org.slotwise.heuristics.cluster;

/** One thread's work in one round of a {@link ClusterSearch}. */
public interface Tactic {
    void run(Turn turn);

    /** This for a share of the turn, then another for the rest. */
    default Tactic then(double share, Tactic next) {
        return turn -> {
            turn.run(this, share);
            turn.run(next, 1);
        };
    }
}
