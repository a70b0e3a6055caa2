package org.slotwise.model.solve;

import java.util.Locale;

/** The {@code status} of a result. */
public enum Status {
    OPTIMAL,
    FEASIBLE,
    LATE,
    INFEASIBLE,
    UNKNOWN;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
