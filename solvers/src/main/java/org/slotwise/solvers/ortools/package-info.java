/** Loads OR-Tools on first use, and runs its solvers within a budget. It knows no problem. */
@NullMarked
package org.slotwise.solvers.ortools;

import org.jspecify.annotations.NullMarked;
