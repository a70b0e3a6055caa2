package org.slotwise.instances.graphs;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** A recorded workflow whose tasks pass files. An edge carries the files that its parent writes and its child reads. */
public final class FileFlow {
    /** One task, as a reader collects it. Files map to their bytes. */
    static final class Task {
        @Nullable
        String id;

        @Nullable
        BigDecimal seconds;

        long millicores = Stage.DEFAULT_MILLICORES;
        long memory;
        final Set<String> parents = new LinkedHashSet<>();
        final Set<String> children = new LinkedHashSet<>();
        final Map<String, Long> inputs = new HashMap<>();
        final Map<String, Long> outputs = new HashMap<>();
    }

    private final List<Task> tasks;
    private final TaskGraph graph;
    private final Scaled seconds;

    FileFlow(List<Task> tasks) {
        if (tasks.isEmpty()) {
            throw new InputException("it has no tasks; check its --format");
        }
        this.tasks = tasks;
        Names names = new Names(
                "task",
                tasks.stream().map(task -> Fields.required(task.id, "id")).toList());
        Scaled.Builder times = Scaled.builder();
        Set<List<Integer>> edges = new LinkedHashSet<>();
        for (int i = 0; i < tasks.size(); i++) {
            int number = i;
            Task task = tasks.get(i);
            InputException.within("task " + Names.quote(names.get(i)), () -> {
                task.parents.forEach(parent -> edges.add(List.of(names.require(parent), number)));
                task.children.forEach(child -> edges.add(List.of(number, names.require(child))));
                // Past a microsecond, digits are the noise of whoever wrote the file.
                return times.add(Limits.nonNegative(Fields.required(task.seconds, "runtime"), "its runtime")
                        .setScale(6, RoundingMode.HALF_EVEN));
            });
        }
        for (Task task : tasks) {
            Stream.of(task.inputs, task.outputs)
                    .forEach(files -> files.forEach((file, bytes) -> Limits.nonNegative(
                            bytes,
                            "task " + Names.quote(String.valueOf(task.id)) + ": the size of " + Names.quote(file))));
        }
        seconds = times.build();
        graph = new TaskGraph(
                names,
                edges.stream().mapToInt(edge -> edge.get(0)).toArray(),
                edges.stream().mapToInt(edge -> edge.get(1)).toArray());
    }

    /** At the size that the parent gives, since files do not always agree. */
    private long bytes(int edge) {
        Map<String, Long> written = tasks.get(graph.from(edge)).outputs;
        Map<String, Long> read = tasks.get(graph.to(edge)).inputs;
        return (written.size() < read.size() ? written : read)
                .keySet().stream()
                        .filter(read::containsKey)
                        .mapToLong(file -> written.getOrDefault(file, 0L))
                        .reduce(0, Exact::add);
    }

    public WorkflowProblem on(Platform platform) {
        return platform.withBytes(
                graph,
                seconds,
                IntStream.range(0, graph.edges()).mapToLong(this::bytes).toArray());
    }

    /** A stage for each task. A recorded time includes the task's reading and writing, so no bytes are added to it. */
    public List<Stage> stages() {
        return IntStream.range(0, tasks.size())
                .mapToObj(task -> Stage.builder()
                        .name(graph.names().get(task))
                        .after(Arrays.stream(graph.parents(task))
                                .mapToObj(graph.names()::get)
                                .toList())
                        .millicores(tasks.get(task).millicores)
                        .memory(tasks.get(task).memory)
                        .work(PerTask.all(millis(task)))
                        .build())
                .toList();
    }

    private long millis(int task) {
        return InputException.within(
                "task " + Names.quote(graph.names().get(task)),
                () -> Units.time(seconds.decimal(seconds.get(task)).toPlainString()));
    }
}
