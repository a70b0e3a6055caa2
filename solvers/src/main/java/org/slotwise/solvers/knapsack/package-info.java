/** Exact solvers of the knapsack problem, its models for OR-Tools and OptaPlanner, and its portfolio. */
@NullMarked
package org.slotwise.solvers.knapsack;

import org.jspecify.annotations.NullMarked;
