/** Reads and writes cluster scenarios and plans in their native YAML and JSON forms. */
@NullMarked
package org.slotwise.instances.cluster;

import org.jspecify.annotations.NullMarked;
