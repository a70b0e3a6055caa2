/**
 * Methods that schedule a cluster through a formal problem. Each builds instances of it, has that problem's own
 * solvers solve them, and lets the simulator carry out the answer, which keeps every rule.
 */
@NullMarked
package org.slotwise.solvers.methods;

import org.jspecify.annotations.NullMarked;
