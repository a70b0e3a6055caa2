package org.slotwise.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.cluster.scenario.Cluster;
import picocli.CommandLine.Option;

/** The options that name a cluster and profiles. */
final class ClusterOptions {
    @Option(
            names = "--cluster",
            paramLabel = "PROFILE|FILE",
            description = "The cluster to use: see 'list profiles', or give YAML, JSON or a table of servers.")
    private @Nullable String cluster;

    @Option(names = "--profiles", paramLabel = "FILE", description = "A catalogue of your own profiles.")
    private @Nullable Path catalogue;

    Profiles profiles() {
        return catalogue == null ? Profiles.BUILT_IN : Profiles.with(catalogue);
    }

    @Nullable
    Cluster cluster() {
        return cluster == null ? null : Importers.cluster(cluster, profiles());
    }

    Stream<Path> inputs() {
        return Stream.concat(Stream.ofNullable(cluster).map(Path::of), Stream.ofNullable(catalogue));
    }
}
