/**
 * A scenario spelled out into numbered nodes, stages and tasks, with the one definition of durations and resources.
 * Arrays that these classes hand out are shared for speed, and must not be changed.
 */
@NullMarked
package org.slotwise.model.cluster.instance;

import org.jspecify.annotations.NullMarked;
