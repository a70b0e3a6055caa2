/**
 * A graph of tasks on unrelated processors with transfer delays, which is HEFT's model: its instance, checker and
 * bounds.
 */
@NullMarked
package org.slotwise.model.workflow;

import org.jspecify.annotations.NullMarked;
