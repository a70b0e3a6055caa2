package org.slotwise.instances;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.graphs.Platform;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Scenario;

/**
 * How to read a problem.
 *
 * @param format null for a native file, or one whose name or content makes its format plain
 * @param instance an index from 0 or a name, in a file of several
 * @param objective null for the problem's default; two, with a comma, for a trade-off
 * @param processors how many identical ones a task graph gets
 * @param bandwidth bits a second between them, or {@link Limits#NONE}
 */
public record ReadOptions(
        @Nullable String format,
        @Nullable String instance,
        @Nullable String objective,
        @Nullable Integer processors,
        long bandwidth,
        ImportOptions history,
        List<String> rewrites) {
    public static final ReadOptions DEFAULT =
            new ReadOptions(null, null, null, null, Limits.NONE, ImportOptions.DEFAULT, List.of());

    public ReadOptions withFormat(String name) {
        return new ReadOptions(name, instance, objective, processors, bandwidth, history, rewrites);
    }

    public ReadOptions withInstance(String indexOrName) {
        return new ReadOptions(format, indexOrName, objective, processors, bandwidth, history, rewrites);
    }

    public ReadOptions withObjective(String name) {
        return new ReadOptions(format, instance, name, processors, bandwidth, history, rewrites);
    }

    public ReadOptions withProcessors(int count) {
        return new ReadOptions(format, instance, objective, count, bandwidth, history, rewrites);
    }

    public ReadOptions withBandwidth(long bitsPerSecond) {
        return new ReadOptions(format, instance, objective, processors, bitsPerSecond, history, rewrites);
    }

    public ReadOptions withHistory(ImportOptions options) {
        return new ReadOptions(format, instance, objective, processors, bandwidth, options, rewrites);
    }

    /** They change a scenario, in this order. */
    public ReadOptions withRewrites(List<String> names) {
        return new ReadOptions(format, instance, objective, processors, bandwidth, history, List.copyOf(names));
    }

    Scenario adjusted(Scenario read) {
        return Rewrite.apply(rewrites, read.withScheduling(read.scheduling().overlaid(history.scheduling())));
    }

    Platform platform() {
        return new Platform(processors, bandwidth, history.cluster());
    }

    ClusterProblem problemOf(Scenario read) {
        Scenario scenario = adjusted(read);
        List<Objective> named = Arrays.stream(
                        Objects.requireNonNullElse(objective, "makespan").split(",", 2))
                .map(name -> Objective.named(name.strip()))
                .toList();
        return named.size() == 1
                ? new ClusterProblem(scenario, named.get(0))
                : ClusterProblem.tradeOff(new Instance(scenario), named.get(0), named.get(1));
    }

    /** Refuses rewrites for a problem that has none. */
    public Loaded<?> requireApplicable(Loaded<?> loaded) {
        if (!rewrites.isEmpty() && !(loaded.problem() instanceof ClusterProblem)) {
            throw new InputException("only a cluster scenario can be rewritten; leave out --rewrite");
        }
        return loaded;
    }
}
