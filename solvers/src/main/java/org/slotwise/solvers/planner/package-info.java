/**
 * The planning model that OptaPlanner solves: pieces, each in one of some holders of limited capacity. Knapsack and
 * packing are both such loadings.
 */
@NullMarked
package org.slotwise.solvers.planner;

import org.jspecify.annotations.NullMarked;
