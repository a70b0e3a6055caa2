package org.slotwise.model.cluster.plan;

import java.util.Arrays;
import java.util.Locale;
import org.slotwise.model.Names;

/** What a cluster plan minimises. */
public enum Objective {
    /** The last end, in seconds. */
    MAKESPAN,
    /** The weighted mean of job end minus release, in seconds. */
    RESPONSE,
    /** The weighted sum of lateness, in seconds. */
    TARDINESS,
    /** The summed weight of late and rejected jobs. */
    MISSES,
    /** Over the nodes used, price times hours from the first start to the last end. */
    COST,
    /** In kWh over the nodes used: idle power for that span, and the rest by the share of cores in use. */
    ENERGY;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Objective named(String name) {
        return values()[
                new Names(
                                "objective",
                                Arrays.stream(values()).map(Objective::key).toList())
                        .require(name.toLowerCase(Locale.ROOT))];
    }

    /** Whether a plan that misses a deadline is {@code late}, and not merely worse. */
    public boolean enforcesDeadlines() {
        return this != TARDINESS && this != MISSES;
    }

    /** Whether it is a weighted sum over jobs. */
    public boolean sumsJobs() {
        return this == RESPONSE || this == TARDINESS || this == MISSES;
    }

    /** Whether it is a sum over nodes, which a later start can lower. */
    public boolean sumsNodes() {
        return this == COST || this == ENERGY;
    }
}
