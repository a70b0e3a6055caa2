package org.slotwise.instances.importers;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scheduling;

/**
 * What an import needs besides the files.
 *
 * @param cluster the cluster to run on, in place of the one that the files show; a format that shows none needs it
 * @param keepsPlacement whether nodes keep their hosts' names, and blocks their recorded hosts
 * @param scheduling is laid over the scenario's own
 */
public record ImportOptions(
        @Nullable Cluster cluster,
        ByteModel bytes,
        View view,
        boolean keepsPlacement,
        Profiles profiles,
        Scheduling scheduling) {
    public static final ImportOptions DEFAULT =
            new ImportOptions(null, ByteModel.DEFAULT, View.CONTAINERS, false, Profiles.BUILT_IN, Scheduling.DEFAULT);

    /** What of a Spark application becomes tasks. */
    public enum View {
        /** The driver and the executors, each for its lifetime. */
        CONTAINERS,
        /** Spark's own tasks, in their stages. */
        TASKS
    }

    public static ImportOptions onto(Cluster cluster) {
        return DEFAULT.withCluster(cluster);
    }

    public ImportOptions withCluster(Cluster other) {
        return new ImportOptions(other, bytes, view, keepsPlacement, profiles, scheduling);
    }

    public ImportOptions withView(View other) {
        return new ImportOptions(cluster, bytes, other, keepsPlacement, profiles, scheduling);
    }

    Cluster requireCluster(Path file, String what) {
        if (cluster == null) {
            throw new InputException(what + " shows no cluster; give one with --cluster").at(file);
        }
        return cluster;
    }
}
