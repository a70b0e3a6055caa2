package org.slotwise.bench.speed;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.generators.Family;
import org.slotwise.model.matching.MatchingProblem;

/**
 * A kind of input that stresses the product in one way, in three sizes.
 *
 * @param objective a cluster's, or null
 * @param large the middle size; the last is ten times that
 */
record Shape(
        String name,
        String family,
        Map<String, String> knobs,
        @Nullable String objective,
        int small,
        int large) {
    private static final String NODES = "nodes";

    static final List<Shape> ALL = List.of(
            cluster("one-stage", "one-stage", Map.of(NODES, "40"), "makespan"),
            cluster("one-task-jobs", "one-task-jobs", Map.of(NODES, "40", "tightness", "0.05"), "tardiness"),
            cluster("chain", "chain", Map.of(NODES, "40"), "makespan"),
            cluster("10000-nodes", "pipelines", Map.of(NODES, "10000"), "makespan"),
            cluster("memory-bound", "memory-bound", Map.of(NODES, "40"), "response"),
            cluster("tight-deadlines", "deadlines", Map.of(NODES, "40", "tightness", "0.9", "load", "1.5"), "misses"),
            // A square matrix has ten times the costs with √10 times the rows.
            new Shape("matching", "assignment", Map.of("class", "geometric"), null, 30, 600),
            formal("knapsack", "pisinger", Map.of("class", "strong"), 10_000),
            formal("knapsack-5d", "chu-beasley", Map.of(), 10_000),
            formal("packing", "falkenauer", Map.of(), 10_000),
            formal("packing-3d", "falkenauer", Map.of("dimensions", "3"), 10_000),
            formal("classes", "job-classes", Map.of("servers", "20"), 300),
            formal("flowshop", "taillard", Map.of("stages", "10"), 10_000),
            formal("workflow", "layered", Map.of("processors", "16", "width", "200"), 10_000),
            formal("workflow-chain", "layered", Map.of("processors", "16", "width", "1"), 10_000),
            formal("independent", "braun", Map.of(), 10_000));

    private static Shape cluster(String name, String family, Map<String, String> knobs, String objective) {
        return new Shape(name, family, knobs, objective, 100, 10_000);
    }

    private static Shape formal(String name, String family, Map<String, String> knobs, int large) {
        return new Shape(name, family, knobs, null, 30, large);
    }

    String kind() {
        return Family.named(family).kind();
    }

    List<Integer> sizes() {
        return List.of(
                small, large, (int) Math.round(large * (kind().equals(MatchingProblem.KIND) ? Math.sqrt(10) : 10)));
    }

    Sample sample(Path folder, int tasks, long seed) {
        Map<String, String> all = new TreeMap<>(knobs);
        all.put("tasks", Integer.toString(tasks));
        return new Sample(folder.resolve(name + "-" + tasks).toString(), family, all, seed, objective);
    }
}
