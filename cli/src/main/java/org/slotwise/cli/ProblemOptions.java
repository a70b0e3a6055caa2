package org.slotwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.scenario.Scenario;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The file that holds a problem, and how to read it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProblemOptions {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A problem as YAML or JSON, a public format, or job history.")
    private Path file;

    @Mixin
    private ReadingOptions reading;

    Scenario scenario(ReadOptions options) {
        return Problems.readScenario(file, options);
    }

    boolean givesTaskMemory() {
        return reading.givesTaskMemory();
    }

    Loaded<?> load(Terminal terminal) {
        return Problems.read(file, readOptions(terminal));
    }

    ReadOptions readOptions(Terminal terminal) {
        return reading.readOptions(terminal);
    }

    List<Path> inputs() {
        return reading.inputs(List.of(file));
    }

    ClusterProblem loadCluster(Terminal terminal) {
        Problem<?> problem = load(terminal).problem();
        if (problem instanceof ClusterProblem cluster) {
            return cluster;
        }
        throw new InputException("it is a " + problem.kind() + " problem; this command takes a cluster scenario")
                .at(file);
    }
}
