/** The catalogue of all solvers. Each problem's exact solvers and portfolio are in a package below. */
@NullMarked
package org.slotwise.solvers;

import org.jspecify.annotations.NullMarked;
