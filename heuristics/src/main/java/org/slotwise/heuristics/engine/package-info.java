/** Search engines that know no problem. A problem supplies its moves or its encoding. */
@NullMarked
package org.slotwise.heuristics.engine;

import org.jspecify.annotations.NullMarked;
