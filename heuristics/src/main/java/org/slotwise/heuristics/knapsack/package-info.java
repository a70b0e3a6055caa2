/** Heuristics for the knapsack problem. They minimise the profit that is left out. */
@NullMarked
package org.slotwise.heuristics.knapsack;

import org.jspecify.annotations.NullMarked;
