/** Bin packing in one or many dimensions, with bin types of unlike cost and supply; its checker and simple bounds. */
@NullMarked
package org.slotwise.model.packing;

import org.jspecify.annotations.NullMarked;
