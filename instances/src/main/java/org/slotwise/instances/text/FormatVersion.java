package org.slotwise.instances.text;

import org.slotwise.model.InputException;

/** The {@code format} key of scenarios and results. */
public final class FormatVersion {
    public static final int CURRENT = 1;

    private FormatVersion() {}

    public static void require(Cursor cursor) {
        long version = Units.whole(cursor.text());
        if (version != CURRENT) {
            throw new InputException("format " + version + " is unknown to this release, which reads format " + CURRENT
                    + (version > CURRENT ? "; upgrade Slotwise" : "; write that"));
        }
    }
}
