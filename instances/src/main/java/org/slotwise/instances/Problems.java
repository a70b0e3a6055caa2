package org.slotwise.instances;

import java.nio.file.Path;
import java.util.List;
import org.slotwise.instances.cluster.PlanCodec;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.importers.Importer;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;

/** Reads a problem from a native file or from job history. */
public final class Problems {
    private Problems() {}

    /** A fault in the file is an {@link InputException} with the place, the value and the fix. */
    public static Loaded<?> read(Path file, ReadOptions options) {
        return cluster(file, options);
    }

    public static Loaded<Plan> cluster(Path file, ReadOptions options) {
        Scenario scenario = scenario(file, options);
        ClusterProblem problem = InputException.within(file, () -> new ClusterProblem(scenario, options.objective()));
        return new Loaded<>(problem, new PlanCodec(problem.instance()));
    }

    private static Scenario scenario(Path file, ReadOptions options) {
        if (options.format() != null || Importers.all().stream().anyMatch(importer -> importer.recognises(file))) {
            Importer importer = options.format() == null ? Importers.of(file) : Importers.named(options.format());
            return importer.read(List.of(file), options.history()).scenario();
        }
        Scenario scenario = ScenarioReader.read(file);
        Cluster other = options.history().cluster();
        return other == null ? scenario : new Scenario(scenario.seed(), other, scenario.jobs());
    }
}
