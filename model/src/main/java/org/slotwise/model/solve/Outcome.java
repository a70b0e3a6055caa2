package org.slotwise.model.solve;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What a search claims, before the checker has seen it. */
public sealed interface Outcome<S> {
    /** A solution, and a bound that is proven for the whole problem. */
    record Found<S>(S solution, BigDecimal bound) implements Outcome<S> {}

    record Impossible<S>(String reason) implements Outcome<S> {}

    record GaveUp<S>(String reason, @Nullable BigDecimal bound) implements Outcome<S> {}
}
