package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** Watts drawn with no core in use, and with all of them. */
public record Power(BigDecimal idle, BigDecimal busy) {
    public Power {
        Limits.nonNegative(idle, "idle power");
        if (busy.compareTo(idle) < 0) {
            throw new InputException(
                    "busy power " + busy + " is below idle power " + idle + "; give the whole draw of a busy node");
        }
    }
}
