package org.slotwise.model.cluster.scenario;

import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/** Stored data, spread over a tier in proportion to capacity. Without a tier it is on the cluster's default one. */
public record DataSet(
        String name, long size, int replication, @Nullable String tier) {
    public DataSet {
        Limits.nonNegative(size, "size");
        Limits.positive(replication, "replication");
    }
}
