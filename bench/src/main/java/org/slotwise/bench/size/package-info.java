/** Capacity planning: the cheapest fleet that meets the deadlines, with a bound, a witness and why less fails. */
@NullMarked
package org.slotwise.bench.size;

import org.jspecify.annotations.NullMarked;
