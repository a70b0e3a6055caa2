package org.slotwise.model.solve;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a search claims, before the checker has seen it. */
public sealed interface Outcome<S> {
    /** The reason of a solver that will not take on a problem of that size. */
    static String tooLarge(long size, long limit, String what) {
        return String.format(
                Locale.ROOT,
                "the problem has %,d %s, and this solver takes at most %,d; use the solver auto",
                size,
                what,
                limit);
    }

    /**
     * A solution, and a bound that is proven for the whole problem.
     *
     * @param front solutions that trade one objective for another, if that was asked for
     */
    record Found<S>(S solution, BigDecimal bound, List<S> front) implements Outcome<S> {
        public Found(S solution, BigDecimal bound) {
            this(solution, bound, List.of());
        }
    }

    record Impossible<S>(String reason) implements Outcome<S> {}

    record GaveUp<S>(String reason, @Nullable BigDecimal bound) implements Outcome<S> {}
}
