/** The cluster problem: a scenario and an objective. Its parts are in the packages below. */
@NullMarked
package org.slotwise.model.cluster;

import org.jspecify.annotations.NullMarked;
