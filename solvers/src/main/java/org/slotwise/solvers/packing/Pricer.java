package org.slotwise.solvers.packing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.Consumer;

/** Finds the fillings of a bin that are worth most at given prices for the kinds of item. */
interface Pricer {
    /** Fillings, as lists of kinds, that are worth more than the threshold go to {@code found}. */
    Worth price(int type, double threshold, Consumer<IntList> found);

    /** Sets the prices, and how many of each kind are still to be packed. */
    void reset(double[] prices, int[] demand);

    /**
     * What a call has shown.
     *
     * @param most no filling is worth more; infinite if the search was cut short
     */
    record Worth(double most, long steps) {}
}
