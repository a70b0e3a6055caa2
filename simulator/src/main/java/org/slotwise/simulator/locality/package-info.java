/** The parts that are the own ideas of schedulers that keep tasks near their data. */
@NullMarked
package org.slotwise.simulator.locality;

import org.jspecify.annotations.NullMarked;
