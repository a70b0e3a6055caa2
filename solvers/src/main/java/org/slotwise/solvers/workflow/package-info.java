/** The solvers of workflows, their CP-SAT model, and the LP that prices their processors. */
@NullMarked
package org.slotwise.solvers.workflow;

import org.jspecify.annotations.NullMarked;
