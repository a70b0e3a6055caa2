package org.slotwise.heuristics.engine;

import java.math.BigInteger;
import java.time.Duration;
import org.slotwise.model.solve.Progress;

/** How a {@link Search} judges its candidates. */
public interface Yardstick<C> {
    boolean beats(C candidate, C other);

    /** Whether the bound proves that nothing beats the candidate. */
    boolean meets(C candidate, BigInteger bound);

    Progress progress(Duration elapsed, C candidate, BigInteger bound);

    /** Whether every tactic can start from the candidate. */
    default boolean isPortable(C candidate) {
        return true;
    }
}
