package org.slotwise.model;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a checker says of a solution. */
public sealed interface Verdict {
    /**
     * The solution keeps every rule.
     *
     * @param lateness the deadlines that it had to meet and does not, in words; null if there are none
     */
    record Valid(BigDecimal value, @Nullable String lateness, Map<String, Number> metrics) implements Verdict {
        public Valid {
            metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
        }
    }

    /** The violations if there are any, else what the valid solution is worth. */
    static Verdict of(List<? extends Violation> violations, Supplier<Valid> valid) {
        return violations.isEmpty() ? valid.get() : new Violated(List.copyOf(violations));
    }

    record Violated(List<Violation> violations) implements Verdict {
        public Violated {
            violations = List.copyOf(violations);
        }
    }
}
