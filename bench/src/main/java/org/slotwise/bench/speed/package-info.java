/** The benchmark of every command and solver on shapes of input that stress them, with time, memory and growth. */
@NullMarked
package org.slotwise.bench.speed;

import org.jspecify.annotations.NullMarked;
