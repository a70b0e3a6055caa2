package org.slotwise.instances.importers;

import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.scenario.Cluster;

/**
 * What an import needs besides the files.
 *
 * @param cluster the cluster to run on; a format that shows none needs it
 */
public record ImportOptions(@Nullable Cluster cluster, ByteModel bytes) {
    public static ImportOptions onto(Cluster cluster) {
        return new ImportOptions(cluster, ByteModel.DEFAULT);
    }
}
