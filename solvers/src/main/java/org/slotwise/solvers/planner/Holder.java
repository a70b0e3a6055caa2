package org.slotwise.solvers.planner;

/** Something that holds pieces, and costs its price if it holds any. */
public final class Holder {
    final int number;
    final long[] capacity;
    final long price;
    final boolean earns;

    /** Holders are numbered from 0. Pieces count their worth only in a holder that {@code earns}. */
    public Holder(int number, long[] capacity, long price, boolean earns) {
        this.number = number;
        this.capacity = capacity.clone();
        this.price = price;
        this.earns = earns;
    }
}
