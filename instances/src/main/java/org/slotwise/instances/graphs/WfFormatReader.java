package org.slotwise.instances.graphs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;

/** WfCommons' JSON, versions 1.2 to 1.5. Edges name a task's {@code id} in 1.5, and its {@code name} before. */
public final class WfFormatReader {
    private final List<FileFlow.Task> tasks = new ArrayList<>();
    private final List<FileFlow.Task> runs = new ArrayList<>();
    private final Map<String, Long> sizes = new HashMap<>();

    private static final Fields<Map<String, String>> FILE = Fields.ofValues(
                    String::strip, "id", "name", "link", "size", "sizeinbytes")
            .ignoringOthers();

    private WfFormatReader() {}

    public static FileFlow read(Path file) {
        return Cursor.readJson(file, WfFormatReader::read);
    }

    public static FileFlow read(Cursor in) {
        return new WfFormatReader().document(in);
    }

    private static Fields<Boolean> part() {
        return new Fields<Boolean>().ignoringOthers();
    }

    private FileFlow document(Cursor cursor) {
        Fields<Boolean> specification = part().on("tasks", (none, in) -> tasks.addAll(list(in, "id")))
                .on(
                        "files",
                        (none, in) -> in.items(() -> {
                            Map<String, String> file = FILE.read(in, new HashMap<>());
                            sizes.put(Fields.required(file.get("id"), "id"), size(file));
                        }));
        Fields<Boolean> execution = part().on("tasks", (none, in) -> runs.addAll(list(in, "id")));
        Fields<Boolean> workflow = part().on("jobs", (none, in) -> tasks.addAll(list(in, "name")))
                .on("tasks", (none, in) -> tasks.addAll(list(in, "name")))
                .on("specification", (none, in) -> specification.read(in, true))
                .on("execution", (none, in) -> execution.read(in, true));
        part().on("workflow", (none, in) -> workflow.read(in, true)).read(cursor, true);
        Map<String, FileFlow.Task> runsById = new HashMap<>();
        runs.forEach(run -> runsById.put(Fields.required(run.id, "id"), run));
        for (FileFlow.Task task : tasks) {
            FileFlow.Task run = runsById.getOrDefault(task.id, task);
            task.seconds = run.seconds;
            task.millicores = run.millicores;
            task.memory = run.memory;
            task.inputs.replaceAll(sizes::getOrDefault);
            task.outputs.replaceAll(sizes::getOrDefault);
        }
        return new FileFlow(tasks);
    }

    private static long size(Map<String, String> file) {
        return Units.whole(file.getOrDefault("sizeinbytes", file.getOrDefault("size", "0")));
    }

    private static List<FileFlow.Task> list(Cursor cursor, String idKey) {
        Fields<FileFlow.Task> fields = new Fields<FileFlow.Task>()
                .on(idKey, (task, in) -> task.id = in.name())
                .on("parents", (task, in) -> task.parents.addAll(in.list(Cursor::name)))
                .on("children", (task, in) -> task.children.addAll(in.list(Cursor::name)))
                .on("inputfiles", (task, in) -> in.items(() -> task.inputs.put(in.name(), 0L)))
                .on("outputfiles", (task, in) -> in.items(() -> task.outputs.put(in.name(), 0L)))
                .on(
                        "files",
                        (task, in) -> in.items(() -> {
                            Map<String, String> file = FILE.read(in, new HashMap<>());
                            boolean read =
                                    Fields.required(file.get("link"), "link").equalsIgnoreCase("input");
                            (read ? task.inputs : task.outputs)
                                    .put(
                                            Fields.required(file.getOrDefault("name", file.get("id")), "name"),
                                            size(file));
                        }))
                .on("memory", (task, in) -> task.memory = Math.max(task.memory, Units.size(in.text() + "KB")))
                .on("memoryinbytes", (task, in) -> task.memory = Math.max(task.memory, Units.size(in.text() + "B")))
                .ignoringOthers();
        List.of("runtime", "runtimeinseconds")
                .forEach(key -> fields.on(key, (task, in) -> task.seconds = Units.decimal(in.text())));
        List.of("cores", "corecount")
                .forEach(key -> fields.on(key, (task, in) -> task.millicores = Units.millicores(in.text())));
        return cursor.list(in -> fields.read(in, new FileFlow.Task()));
    }
}
