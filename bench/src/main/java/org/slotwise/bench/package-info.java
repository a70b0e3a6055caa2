/** Benchmarks of speed and quality, run side by side with their baselines. */
@NullMarked
package org.slotwise.bench;

import org.jspecify.annotations.NullMarked;
