/** Seeded families of instances. The same family, seed and knobs give the same bytes on any machine. */
@NullMarked
package org.slotwise.instances.generators;

import org.jspecify.annotations.NullMarked;
