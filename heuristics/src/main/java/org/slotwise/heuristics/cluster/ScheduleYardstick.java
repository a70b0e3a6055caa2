package org.slotwise.heuristics.cluster;

import java.math.BigInteger;
import java.time.Duration;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.engine.Yardstick;
import org.slotwise.model.cluster.plan.Scoring;
import org.slotwise.model.solve.Progress;

/** Judges schedules by their {@link Score}. */
final class ScheduleYardstick implements Yardstick<Schedule> {
    private final double unitValue;

    private final boolean settles;

    /** Unless it {@code settles}, a search goes on even when a schedule meets the bound. */
    ScheduleYardstick(Scoring scoring, boolean settles) {
        this.settles = settles;
        unitValue = scoring.value(BigInteger.ONE).doubleValue();
    }

    @Override
    public boolean beats(Schedule candidate, Schedule other) {
        return candidate.score().beats(other.score());
    }

    @Override
    public boolean meets(Schedule candidate, BigInteger bound) {
        return settles && !candidate.score().isLate() && candidate.score().units() <= bound.doubleValue();
    }

    @Override
    public Progress progress(Duration elapsed, Schedule candidate, BigInteger bound) {
        return new Progress(
                elapsed,
                candidate.score().units() * unitValue,
                bound.doubleValue() * unitValue,
                candidate.score().isLate());
    }

    @Override
    public boolean isPortable(Schedule candidate) {
        return candidate.fitsPacking();
    }
}
