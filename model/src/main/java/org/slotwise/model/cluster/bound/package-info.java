/**
 * Lower bounds and proofs of infeasibility for the cluster problem, from relaxations that need no solver. Where they
 * use floating point, they round to the safe side.
 */
@NullMarked
package org.slotwise.model.cluster.bound;

import org.jspecify.annotations.NullMarked;
