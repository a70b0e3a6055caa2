/** Reads any problem from a file. The formats themselves are in the packages below. */
@NullMarked
package org.slotwise.instances;

import org.jspecify.annotations.NullMarked;
