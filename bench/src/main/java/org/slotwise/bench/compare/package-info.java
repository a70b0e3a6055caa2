/** Experiments: instances × solvers × seeds, with rows that survive a kill, and the standings drawn from them. */
@NullMarked
package org.slotwise.bench.compare;

import org.jspecify.annotations.NullMarked;
