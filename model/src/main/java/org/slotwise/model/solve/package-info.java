/** How any solver is run: its settings, its budget, its progress and its checked result. No search lives here. */
@NullMarked
package org.slotwise.model.solve;

import org.jspecify.annotations.NullMarked;
