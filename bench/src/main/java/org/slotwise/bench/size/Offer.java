package org.slotwise.bench.size;

import java.math.BigDecimal;
import java.util.Objects;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.ServerGroup;

/** A type of server, and how many of it a fleet may have. */
public record Offer(ServerGroup type, int least, int most) {
    static Offer of(ServerGroup group) {
        return new Offer(
                group,
                group.count() instanceof Count.Range range
                        ? range.least()
                        : group.count().most(),
                group.count().most());
    }

    public String name() {
        return type.name();
    }

    /** Whether these servers are there already. */
    public boolean isOwned() {
        return !(type.count() instanceof Count.Range);
    }

    /** Of one node for an hour; 0 if it has none. */
    public BigDecimal price() {
        return Objects.requireNonNullElse(type.price(), BigDecimal.ZERO);
    }

    /** Cores at speed 1. */
    double power() {
        return type.usableMillicores() / 1000.0 * type.speed().approximate();
    }

    ServerGroup withCount(int count) {
        return isOwned() && count == most
                ? type
                : type.toBuilder().count(new Count.Fixed(count)).build();
    }
}
