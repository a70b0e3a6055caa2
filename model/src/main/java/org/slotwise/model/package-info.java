/**
 * What every problem shares: its interface, the checker's verdict, input errors, limits and exact arithmetic. Nothing
 * here knows a particular problem.
 */
@NullMarked
package org.slotwise.model;

import org.jspecify.annotations.NullMarked;
