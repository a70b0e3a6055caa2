/** Rules and searches for bin packing, for any number of dimensions and bin types. */
@NullMarked
package org.slotwise.heuristics.packing;

import org.jspecify.annotations.NullMarked;
