/**
 * Rules and searches for the permutation flow shop. They work on times in an int, and every order that they offer is
 * valued exactly.
 */
@NullMarked
package org.slotwise.heuristics.flowshop;

import org.jspecify.annotations.NullMarked;
