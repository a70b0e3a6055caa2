package org.slotwise.instances.result;

import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;

/** Reads and writes the {@code solution} of one problem's results. */
public interface SolutionCodec<S> {
    S read(Cursor in);

    Entries write(S solution);
}
