package org.slotwise.instances.formal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/** A workflow in YAML and JSON, and its solution. */
public final class WorkflowForm {
    /** A plan's times are read to so many more decimals than its problem has; the rest is floating-point noise. */
    private static final int FINER = 3;

    private static final Fields<Map<String, String>> PROCESSOR = Fields.ofValues(String::strip, "name", "node", "rack");
    private static final Fields<Map<String, String>> EDGE =
            Fields.ofValues(String::strip, "from", "to", "delay", "remote");
    private static final Fields<Map<String, String>> RUN =
            Fields.ofValues(String::strip, "task", "processor", "start", "end").ignoringOthers();

    private final Things tasks = new Things("task", "time");
    private final List<Map<String, String>> processors = new ArrayList<>();
    private final List<String> ends = new ArrayList<>();
    private final Scaled.Builder delays = Scaled.builder();

    private WorkflowForm() {}

    /** {@code count} is the number of processors, if the file does not say. */
    public static WorkflowProblem read(Cursor cursor, @Nullable Integer count) {
        WorkflowForm form = new WorkflowForm();
        NativeForms.read(
                cursor,
                NativeForms.document()
                        .on("processors", (none, in) -> form.readProcessors(in))
                        .on("edges", (none, in) -> in.items(() -> form.readEdge(in))),
                Map.of("tasks", form.tasks));
        if (count != null && form.processors.isEmpty()) {
            form.addProcessors(count);
        }
        return form.build();
    }

    private void addProcessors(int count) {
        processors.addAll(
                Collections.nCopies(Limits.nodes(Limits.positive(count, "the number of processors")), Map.of()));
    }

    private void readProcessors(Cursor in) {
        if (in.isList()) {
            in.items(
                    () -> processors.add(in.isMap() ? PROCESSOR.read(in, new HashMap<>()) : Map.of("name", in.name())));
        } else {
            addProcessors(Units.count(in.text()));
        }
    }

    private void readEdge(Cursor in) {
        Map<String, String> edge = EDGE.read(in, new HashMap<>());
        ends.add(Fields.required(edge.get("from"), "from"));
        ends.add(Fields.required(edge.get("to"), "to"));
        String delay = edge.getOrDefault("delay", "0");
        delays.add(Units.decimal(delay)).add(Units.decimal(edge.getOrDefault("remote", delay)));
    }

    private WorkflowProblem build() {
        boolean alike = tasks.vectors.allSingle();
        if (processors.isEmpty() && alike) {
            throw new InputException("'processors' is missing; add a count or a list, or give --processors");
        }
        Names names = processors.isEmpty()
                ? tasks.vectors.names("processor")
                : new Names(
                        "processor",
                        IntStream.range(0, processors.size())
                                .mapToObj(p -> processors.get(p).getOrDefault("name", "processor " + p))
                                .toList());
        Map<List<String>, Integer> nodes = new HashMap<>();
        Map<String, Integer> racks = new HashMap<>();
        List<Processor> platform = new ArrayList<>();
        for (int p = 0; p < names.size(); p++) {
            Map<String, String> keys = processors.isEmpty() ? Map.of() : processors.get(p);
            String rack = keys.getOrDefault("rack", "");
            int node =
                    nodes.computeIfAbsent(List.of(rack, keys.getOrDefault("node", names.get(p))), key -> nodes.size());
            platform.add(
                    new Processor(names.get(p), alike ? 0 : p, node, racks.computeIfAbsent(rack, key -> racks.size())));
        }
        Names taskNames = tasks.namesOrNumbers();
        int[] numbers = InputException.within(
                "edges", () -> ends.stream().mapToInt(taskNames::require).toArray());
        IntFunction<int[]> side = end -> IntStream.range(0, numbers.length / 2)
                .map(edge -> numbers[2 * edge + end])
                .toArray();
        Scaled times = tasks.vectors
                .spreadingSingles()
                .dense(alike ? new Names("kind", List.of("any")) : names, tasks.labels(), true);
        return new WorkflowProblem(
                new TaskGraph(taskNames, side.apply(0), side.apply(1)), platform, times, delays.build());
    }

    public static SolutionCodec<Timetable> codec(WorkflowProblem problem) {
        Names names = problem.graph().names();
        return Codecs.codec(
                "tasks",
                in -> readTimetable(in, problem),
                timetable -> new Entries()
                        .put(
                                "tasks",
                                IntStream.range(0, timetable.size())
                                        .mapToObj(run -> new Entries()
                                                .put("task", names.get(timetable.task(run)))
                                                .put("processor", timetable.processor(run))
                                                .put("start", timetable.times().decimal(timetable.start(run)))
                                                .put("end", timetable.times().decimal(timetable.end(run))))));
    }

    private static Timetable readTimetable(Cursor in, WorkflowProblem problem) {
        IntArrayList tasks = new IntArrayList();
        IntArrayList processors = new IntArrayList();
        Scaled.Builder times = Scaled.builder();
        List<String> strays = new ArrayList<>();
        in.items(() -> {
            Map<String, String> run = RUN.read(in, new HashMap<>());
            String name = Fields.required(run.get("task"), "task");
            int task = problem.graph().names().find(name);
            if (task < 0) {
                strays.add(name);
                return;
            }
            tasks.add(task);
            processors.add(Units.count(Fields.required(run.get("processor"), "processor")));
            Stream.of("start", "end")
                    .forEach(key -> times.add(Units.decimal(Fields.required(run.get(key), key))
                            .setScale(problem.times().decimals() + FINER, RoundingMode.HALF_EVEN)));
        });
        return new Timetable(tasks.toIntArray(), processors.toIntArray(), times.build(), strays);
    }
}
