package org.slotwise.instances.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Scheduling;

/** Reads scenarios and clusters from YAML or JSON. */
public final class ScenarioReader {
    private static final class Draft {
        private final ClusterFields.Draft bare = new ClusterFields.Draft();
        private long seed = Scenario.DEFAULT_SEED;
        private @Nullable Cluster cluster;
        private @Nullable List<Job> jobs;
        private Scheduling scheduling = Scheduling.DEFAULT;
    }

    private ScenarioReader() {}

    /** A fault in the file is an {@link InputException} with the place, the value and the fix. */
    public static Scenario read(Path file) {
        return read(file, Profiles.BUILT_IN);
    }

    public static Scenario read(Path file, Profiles profiles) {
        return Cursor.read(file, in -> read(in, profiles));
    }

    /** Reads YAML or JSON text. */
    public static Scenario parse(String text) {
        return Cursor.readYaml(text, in -> read(in, Profiles.BUILT_IN));
    }

    /** Reads the cluster of a scenario, whose jobs may be missing, or a file with just the keys of a cluster. */
    public static Cluster readCluster(Path file, Profiles profiles) {
        return Cursor.read(file, in -> {
            Fields<Draft> fields = ClusterFields.addTo(common(profiles), draft -> draft.bare, profiles)
                    .on("jobs", (draft, jobs) -> jobs.skip());
            Draft draft = fields.read(in, new Draft());
            return draft.cluster != null ? draft.cluster : draft.bare.build();
        });
    }

    private static Fields<Draft> common(Profiles profiles) {
        return new Fields<Draft>()
                .on("format", (draft, in) -> FormatVersion.require(in))
                .on(
                        "problem",
                        (draft, in) -> new Names("problem", List.of(ClusterProblem.KIND))
                                .require(in.name().toLowerCase(Locale.ROOT)))
                .on("seed", (draft, in) -> draft.seed = Units.whole(in.text()))
                .on("scheduler", (draft, in) -> draft.scheduling = SchedulingFields.read(in))
                .on("cluster", (draft, in) -> draft.cluster = ClusterFields.read(in, profiles));
    }

    public static Scenario read(Cursor in, Profiles profiles) {
        Draft draft = common(profiles)
                .on("jobs", (target, jobs) -> target.jobs = JobFields.read(jobs))
                .read(in, new Draft());
        return new Scenario(
                draft.seed,
                Fields.required(draft.cluster, "cluster"),
                Fields.required(draft.jobs, "jobs"),
                draft.scheduling);
    }
}
