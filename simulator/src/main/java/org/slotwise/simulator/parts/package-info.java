/** The parts that the built-in schedulers are made of. Each is one idea, and users' schedulers may use any. */
@NullMarked
package org.slotwise.simulator.parts;

import org.jspecify.annotations.NullMarked;
