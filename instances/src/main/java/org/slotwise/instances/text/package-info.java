/**
 * Files and the spelling of values: units, YAML and JSON behind one cursor, tables, and atomic writes. It knows no
 * problem.
 */
@NullMarked
package org.slotwise.instances.text;

import org.jspecify.annotations.NullMarked;
