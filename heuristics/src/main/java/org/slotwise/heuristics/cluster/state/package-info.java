/**
 * What all searches for cluster plans share: the prepared problem, finished schedules and their scores. The searches
 * themselves are in the packages beside it.
 */
@NullMarked
package org.slotwise.heuristics.cluster.state;

import org.jspecify.annotations.NullMarked;
