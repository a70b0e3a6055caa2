/** Turns job history into cluster scenarios. Each format is one class and one line in {@link Importers}. */
@NullMarked
package org.slotwise.instances.importers;

import org.jspecify.annotations.NullMarked;
