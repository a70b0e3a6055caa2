/** List rules and searches for workflows. The rules share one chart, which finds a task's earliest place. */
@NullMarked
package org.slotwise.heuristics.workflow;

import org.jspecify.annotations.NullMarked;
