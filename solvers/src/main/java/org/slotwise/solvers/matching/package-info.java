/**
 * Exact solvers of the matching problem: our own shortest augmenting paths, JGraphT's Hungarian method and OR-Tools.
 */
@NullMarked
package org.slotwise.solvers.matching;

import org.jspecify.annotations.NullMarked;
