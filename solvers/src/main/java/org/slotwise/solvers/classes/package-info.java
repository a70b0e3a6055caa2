/** The solvers of COSHH's LP: GLOP, commons-math's simplex and a real-coded genetic algorithm. */
@NullMarked
package org.slotwise.solvers.classes;

import org.jspecify.annotations.NullMarked;
