package org.slotwise.bench.speed;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

/**
 * One generated instance, and the files that go with it.
 *
 * @param stem how their paths begin
 */
record Sample(
        String stem,
        String family,
        Map<String, String> knobs,
        long seed,
        @Nullable String objective) implements Serializable {
    Path file() {
        return Path.of(stem + ".json");
    }

    Path plan() {
        return Path.of(stem + "-plan.json");
    }

    /** Its jobs as a SWIM workload would give them. */
    Path history() {
        return Path.of(stem + ".tsv");
    }

    /** Prices by the hour for its servers. */
    Path hourly() {
        return Path.of(stem + "-hourly.csv");
    }

    /** For whatever a run writes. */
    Path output() {
        return Path.of(stem + "-output.json");
    }

    void generate(Path to) {
        Family.write(Family.named(family).generate(Order.of(seed, knobs)), Map.of(), null, to);
    }

    Loaded<?> read() {
        return Problems.read(
                file(), objective == null ? ReadOptions.DEFAULT : ReadOptions.DEFAULT.withObjective(objective));
    }

    /** Writes the files, unless they are there. */
    void prepare() {
        if (Files.exists(file())) {
            return;
        }
        generate(file());
        if (read().problem() instanceof ClusterProblem problem) {
            ResultDocument.write(
                    Solvers.solve(problem, "fifo", Settings.ofEffort(0)),
                    Loaded.of(problem).codec(),
                    plan());
            String rows = problem.instance().scenario().jobs().stream()
                    .map(job -> String.join(
                            "\t",
                            job.name(),
                            Long.toString(job.release() / 1000),
                            "0",
                            Long.toString((long) job.taskCount() << 26),
                            "0",
                            "0\n"))
                    .collect(Collectors.joining());
            write(history(), rows);
            write(
                    hourly(),
                    IntStream.range(0, 24)
                            .mapToObj(hour -> hour + "," + (1 + hour % 5) + "\n")
                            .collect(Collectors.joining(
                                    "",
                                    "hour,"
                                            + problem.instance()
                                                    .fleet()
                                                    .group(0)
                                                    .name() + "\n",
                                    "")));
        }
    }

    /** The file and the objective, as a command takes them. */
    List<String> arguments() {
        return objective == null ? List.of(file().toString()) : List.of(file().toString(), "--objective", objective);
    }

    private static void write(Path file, String text) {
        Outputs.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
