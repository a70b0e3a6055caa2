/**
 * Reads matching, knapsack, packing and classes from their native and public formats, and reads and writes their
 * solutions.
 */
@NullMarked
package org.slotwise.instances.formal;

import org.jspecify.annotations.NullMarked;
