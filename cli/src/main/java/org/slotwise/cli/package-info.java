/** The command line. It parses options, calls the library and prints; it has no logic of its own. */
@NullMarked
package org.slotwise.cli;

import org.jspecify.annotations.NullMarked;
