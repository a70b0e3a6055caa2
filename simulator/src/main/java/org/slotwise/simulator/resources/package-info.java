/** The parts that are the own ideas of schedulers for unlike servers, load and money. */
@NullMarked
package org.slotwise.simulator.resources;

import org.jspecify.annotations.NullMarked;
