package org.slotwise.bench.size;

import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * How one fleet fared.
 *
 * @param fault why it does not do, or null
 * @param certain whether that is proved, or is what a deterministic scheduler does
 * @param makespan of its undisturbed plan in milliseconds, or {@link Limits#NONE} if it has no plan whose data fits
 * @param lateness the most by which a job of that plan is late
 */
public record Trial(Counts fleet, @Nullable String fault, boolean certain, long makespan, long lateness) {
    public boolean passes() {
        return fault == null;
    }
}
