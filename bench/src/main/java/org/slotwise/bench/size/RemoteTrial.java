package org.slotwise.bench.size;

import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Parcel;
import org.slotwise.model.solve.Settings;

/** The trial of one fleet, for another process. The scenario has the fleet's counts. */
record RemoteTrial(Parcel parcel, String solver, Headroom headroom, long seed) implements Errand<RemoteTrial.Report> {
    static final Duration LIMIT = Duration.ofHours(1);

    /** A {@link Trial} without its fleet, and the plans that it took. */
    record Report(@Nullable String fault, boolean certain, long makespan, long lateness, int runs)
            implements Serializable {
        Trial of(Counts fleet) {
            return new Trial(fleet, fault, certain, makespan, lateness);
        }
    }

    @Override
    public Report perform() {
        Market market = Market.of(parcel.scenario());
        Judge judge = new Judge(market, solver, headroom, Settings.ofEffort(0).withSeed(seed), null);
        Trial trial = judge.trial(market.least());
        return new Report(trial.fault(), trial.certain(), trial.makespan(), trial.lateness(), judge.runs());
    }
}
