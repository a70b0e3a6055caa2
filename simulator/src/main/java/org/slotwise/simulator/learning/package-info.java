/** The parts that learn during a run, from what they see happen. */
@NullMarked
package org.slotwise.simulator.learning;

import org.jspecify.annotations.NullMarked;
