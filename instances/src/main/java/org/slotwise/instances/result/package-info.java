/** The result document, which is the same for every problem apart from its solution. */
@NullMarked
package org.slotwise.instances.result;

import org.jspecify.annotations.NullMarked;
