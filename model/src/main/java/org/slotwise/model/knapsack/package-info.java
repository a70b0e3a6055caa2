/** The 0/1 knapsack problem in one or many dimensions, its checker and its LP bound. */
@NullMarked
package org.slotwise.model.knapsack;

import org.jspecify.annotations.NullMarked;
