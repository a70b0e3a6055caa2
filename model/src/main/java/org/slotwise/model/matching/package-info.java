/** Minimum-weight bipartite matching with forbidden pairs and column capacities, and its checker. */
@NullMarked
package org.slotwise.model.matching;

import org.jspecify.annotations.NullMarked;
