/**
 * COSHH's LP, which shares servers among job classes, with its checker, its dual, and the k-means step that makes the
 * classes.
 */
@NullMarked
package org.slotwise.model.classes;

import org.jspecify.annotations.NullMarked;
