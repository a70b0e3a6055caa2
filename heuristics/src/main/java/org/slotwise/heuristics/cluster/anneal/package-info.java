/**
 * Annealing on cluster schedules, held as a queue of tasks for each node. A move is evaluated by replaying only what
 * it disturbs, and then kept or undone.
 */
@NullMarked
package org.slotwise.heuristics.cluster.anneal;

import org.jspecify.annotations.NullMarked;
