/**
 * The cluster problem in CP-SAT, whole or a neighbourhood at a time, and the portfolio that joins it to the
 * heuristics.
 */
@NullMarked
package org.slotwise.solvers.cluster;

import org.jspecify.annotations.NullMarked;
