/** The solvers of the permutation flow shop, and its CP-SAT model. */
@NullMarked
package org.slotwise.solvers.flowshop;

import org.jspecify.annotations.NullMarked;
