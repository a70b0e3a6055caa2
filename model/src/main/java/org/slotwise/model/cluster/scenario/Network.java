package org.slotwise.model.cluster.scenario;

import org.slotwise.model.Limits;

/** The rates that one task can count on inside a rack and between racks; {@link Limits#NONE} makes transfers free. */
public record Network(long rack, long remote) {
    public static final Network FREE = new Network(Limits.NONE, Limits.NONE);

    public Network {
        Limits.positive(rack, "the rack rate");
        Limits.positive(remote, "the remote rate");
    }
}
