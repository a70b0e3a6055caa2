/** The greedy rule for matching, which also decides whether a full matching exists. */
@NullMarked
package org.slotwise.heuristics.matching;

import org.jspecify.annotations.NullMarked;
