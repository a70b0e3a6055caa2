/** Task graphs that name no platform: STG, DOT, DAX and WfFormat, and the processors that they are given. */
@NullMarked
package org.slotwise.instances.graphs;

import org.jspecify.annotations.NullMarked;
