/** The parts that are the own ideas of schedulers for deadlines and workflows. */
@NullMarked
package org.slotwise.simulator.deadlines;

import org.jspecify.annotations.NullMarked;
