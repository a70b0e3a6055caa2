/** Column generation, the CP-SAT and OptaPlanner models of bin packing, and its portfolio. */
@NullMarked
package org.slotwise.solvers.packing;

import org.jspecify.annotations.NullMarked;
