package org.slotwise.bench.report;

import org.slotwise.instances.text.Entries;

/** Something that one of the page's scripts can draw. */
public sealed interface View permits Strips, Plot, Listing, CostMatrix, Boxes {
    /** What the script needs. The key {@code view} names the script. */
    Entries data();
}
