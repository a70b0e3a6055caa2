/** The permutation flow shop: its instance, checker and bounds, and Johnson's rule, on which the bounds rest. */
@NullMarked
package org.slotwise.model.flowshop;

import org.jspecify.annotations.NullMarked;
