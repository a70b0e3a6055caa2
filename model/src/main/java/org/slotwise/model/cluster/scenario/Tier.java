package org.slotwise.model.cluster.scenario;

import org.slotwise.model.Limits;

/** One kind of storage on a server. Its capacity may be {@link Limits#NONE}. */
public record Tier(String name, long capacity, long read, long write) {
    public Tier {
        Limits.nonNegative(capacity, "capacity");
        Limits.positive(read, "the read rate");
        Limits.positive(write, "the write rate");
    }
}
