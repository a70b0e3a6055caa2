/** Online schedulers as solvers of the cluster problem, their catalogue, and statistics over disturbed runs. */
@NullMarked
package org.slotwise.simulator;

import org.jspecify.annotations.NullMarked;
