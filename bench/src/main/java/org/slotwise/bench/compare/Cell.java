package org.slotwise.bench.compare;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A place in the grid.
 *
 * @param entered where another tool's plan is, or null if the solver is ours
 */
public record Cell(
        Subject subject,
        String solver,
        long seed,
        Budget budget,
        @Nullable Path entered) {
    static final String VERSION =
            Objects.requireNonNullElse(Cell.class.getPackage().getImplementationVersion(), "unpackaged");

    /** The same only if the instance's content, the solver, the seed, the budget and the release are. */
    public String key() {
        return Subject.digest(String.join(
                "\n",
                subject.name(),
                subject.digest(),
                solver,
                Long.toString(seed),
                budget.toString(),
                VERSION,
                Boolean.toString(entered == null)));
    }
}
