/**
 * A cluster scenario as its author writes it: immutable records that refer to each other by name. Times are
 * milliseconds, sizes bytes, rates bits a second and cores thousandths.
 */
@NullMarked
package org.slotwise.model.cluster.scenario;

import org.jspecify.annotations.NullMarked;
