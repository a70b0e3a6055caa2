/** What runs on Apache Spark. It is never part of the distribution. */
@NullMarked
package org.slotwise.spark;

import org.jspecify.annotations.NullMarked;
