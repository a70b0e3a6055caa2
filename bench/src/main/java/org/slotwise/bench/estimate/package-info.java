/**
 * The formulas of the literature for a job's time and a cluster's size. They are estimates, so each is given beside
 * what a simulation shows.
 */
@NullMarked
package org.slotwise.bench.estimate;

import org.jspecify.annotations.NullMarked;
