/**
 * Builds cluster schedules task by task from a recipe, and searches over recipes. It also balances load before any
 * time is fixed.
 */
@NullMarked
package org.slotwise.heuristics.cluster.build;

import org.jspecify.annotations.NullMarked;
