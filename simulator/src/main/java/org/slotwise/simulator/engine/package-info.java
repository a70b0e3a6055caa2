/**
 * The discrete-event engine, and the seams that schedulers plug into. What is public here is what a real scheduler
 * could know or do.
 */
@NullMarked
package org.slotwise.simulator.engine;

import org.jspecify.annotations.NullMarked;
