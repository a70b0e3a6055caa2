/** Methods that change the rules: each turns a scenario into another, which any solver can then plan. */
@NullMarked
package org.slotwise.instances.rewrites;

import org.jspecify.annotations.NullMarked;
