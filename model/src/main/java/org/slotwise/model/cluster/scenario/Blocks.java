package org.slotwise.model.cluster.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/** Where the input of a stage's tasks lies. */
public sealed interface Blocks {
    /** Outside the cluster: it is read at the remote rate. */
    record Remote() implements Blocks {}

    /** In so many copies, placed as HDFS does from the scenario's seed. */
    record Replicated(int copies) implements Blocks {
        public Replicated {
            Limits.positive(copies, "replication");
        }
    }

    /** On the replicas listed for each task. */
    record Listed(List<List<Replica>> replicas) implements Blocks {
        public Listed {
            replicas = replicas.stream().map(List::copyOf).toList();
        }
    }

    /** Without a tier, it is on the node's default one. */
    record Replica(String node, @Nullable String tier) {}
}
