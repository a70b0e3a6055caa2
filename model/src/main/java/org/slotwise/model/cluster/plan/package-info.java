/** Cluster plans, the rules that they must keep and the objectives that they are measured by. It knows no solver. */
@NullMarked
package org.slotwise.model.cluster.plan;

import org.jspecify.annotations.NullMarked;
