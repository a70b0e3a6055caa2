package org.slotwise.bench.compare;

import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.StopSignal;

/**
 * What every run of an experiment gets.
 *
 * @param effort counted steps, which make rows repeat exactly
 */
public record Budget(@Nullable Duration time, @Nullable Long effort, int threads) implements Serializable {
    private static final Duration GRACE = Duration.ofSeconds(30);
    private static final Duration UNTIMED = Duration.ofHours(1);

    public static Budget of(Settings settings) {
        return new Budget(settings.time(), settings.effort(), settings.threads());
    }

    public Settings settings(long seed) {
        return new Settings(time, effort, seed, threads, new StopSignal(), progress -> {});
    }

    /** When a run is killed: well past its time, with a second for each megabyte that it must read. */
    Duration limit(Subject subject) {
        return (time == null ? UNTIMED : time.multipliedBy(2).plus(GRACE))
                .plusSeconds(subject.parcel().document().length() >> 20);
    }
}
