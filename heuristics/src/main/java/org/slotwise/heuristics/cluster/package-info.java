/**
 * The heuristic solvers of the cluster problem, and the frame that every cluster solver runs in: proofs, a first plan,
 * a bound, then rounds of tactics on all threads.
 */
@NullMarked
package org.slotwise.heuristics.cluster;

import org.jspecify.annotations.NullMarked;
