package org.slotwise.solvers;

import java.util.stream.IntStream;

/**
 * How far the comparisons with brute force go. A build tries a sample; with {@code -Dinstances=N}, about so many in all meet
 * every solver, from the seed {@code -Dseed}.
 */
final class Differential {
    /** Six objectives of clusters, and the shares of the formal problems. */
    private static final int SHARES = 15;

    private static final Integer INSTANCES = Integer.getInteger("instances");

    private Differential() {}

    /** The seeds of so many shares, of which a build takes the usual number each. */
    static int[] seeds(int shares, int usual, int usualFirst) {
        int first = Integer.getInteger("seed", usualFirst);
        return IntStream.range(first, first + shares * (INSTANCES == null ? usual : (INSTANCES + SHARES - 1) / SHARES))
                .toArray();
    }

    /** Whether a solver that is only sampled has its turn. */
    static boolean includes(String solver, int seed) {
        return INSTANCES != null || Math.floorMod(seed + solver.hashCode(), 8) == 0;
    }
}
