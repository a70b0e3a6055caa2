/** Runs pieces of work in other processes, here or on a cluster, so that one that fails costs only itself. */
@NullMarked
package org.slotwise.bench.work;

import org.jspecify.annotations.NullMarked;
