package org.slotwise.simulator.engine;

import java.util.function.IntToLongFunction;

/**
 * What some node has room for, roughly: a job that it does not admit cannot start a task now. A kind of task is one need
 * of cores, slot and servers. Kinds may share a bit, and all that come after the first few share the last column.
 *
 * @param kinds a bit for each kind that some node has room for, memory aside
 * @param memory by column, the most that is free on such a node
 */
@SuppressWarnings("ArrayRecordComponent") // Asked, never compared.
record Opening(long kinds, long[] memory) {
    static final int COLUMNS = 8;

    /** The column of the lowest of these bits. */
    static int column(long kinds) {
        return Math.min(COLUMNS - 1, Long.numberOfTrailingZeros(kinds));
    }

    /** Kinds count from 0. */
    static long bit(int kind) {
        return 1L << (kind < COLUMNS ? kind : COLUMNS - 1 + (kind - COLUMNS + 1) % (Long.SIZE - COLUMNS + 1));
    }

    /** The memory is by the column of each wanted kind. */
    boolean admits(long wantedKinds, IntToLongFunction leastMemory) {
        for (long open = kinds & wantedKinds; open != 0; open &= open - 1) {
            if (leastMemory.applyAsLong(column(open)) <= memory[column(open)]) {
                return true;
            }
        }
        return false;
    }
}
