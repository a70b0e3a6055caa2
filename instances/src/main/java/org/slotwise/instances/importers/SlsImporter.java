package org.slotwise.instances.importers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Stage;

/** Jobs and nodes of YARN's Scheduler Load Simulator, with that tool's defaults. */
final class SlsImporter extends LogImporter {
    private static final long NODE_CORES = 10;
    private static final long NODE_MEBIBYTES = 10_240;
    private static final long CONTAINER_MEBIBYTES = 1024;
    private static final Set<String> KEYS = Set.of(
            "num.nodes",
            "num.racks",
            "rack",
            "nodes",
            "node",
            "vcores",
            "memory-mb",
            "labels",
            "job.id",
            "job.user",
            "job.queue.name",
            "job.start.ms",
            "job.count",
            "job.tasks",
            "count",
            "container.host",
            "container.start.ms",
            "container.end.ms",
            "container.duration.ms",
            "container.type",
            "container.vcores",
            "container.memory-mb",
            "container.request.delay");

    private static final Pattern MARK = Pattern.compile(
            "\"(job\\.tasks|job\\.start\\.ms|num\\.nodes)\"\\s*:|\"nodes\"\\s*:\\s*\\[\\s*\\{[^}]*\"node\"");

    /** Containers of one shape form a stage. */
    private record Shape(boolean reduce, long millicores, long memory, long delay) {}

    @Override
    public String name() {
        return "sls";
    }

    @Override
    public String description() {
        return "Jobs and nodes of YARN's Scheduler Load Simulator";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return MARK.matcher(head).find();
    }

    @Override
    void read(List<Path> files, History history) {
        history.readEach(files, KEYS, object -> {
            if (object.has("nodes") || object.has("num.nodes")) {
                declareAll(object, history);
                return;
            }
            int copies = Limits.tasks(object.number("job.count", 1));
            if (copies > 0) {
                history.add(job(object, copies, history), copies);
            }
        });
    }

    private static void declareAll(Excerpt object, History history) {
        Consumer<String> alike = declarer(object, history);
        for (int node = Limits.nodes(object.number("num.nodes", 0)); node > 0; node--) {
            alike.accept("/rack" + node % Math.max(1, object.number("num.racks")) + "/node" + node);
        }
        String rack = "/" + object.text("rack").orElse("") + "/";
        for (Excerpt node : object.children("nodes")) {
            node.text("node")
                    .ifPresentOrElse(
                            name -> declarer(node, history).accept(rack + name),
                            () -> history.tally("Nodes left out, which have no name", 1));
        }
    }

    /** Declares a node of this description at each path that it is given. A label may say in brackets whether it is exclusive. */
    private static Consumer<String> declarer(Excerpt node, History history) {
        List<String> labels = Stream.of(node.text("labels")
                        .orElse("")
                        .replaceAll("\\([^()]*\\)", "")
                        .split(",", -1))
                .map(String::strip)
                .filter(label -> !label.isEmpty())
                .toList();
        long millicores = Hosts.millicores(node.number("vcores", NODE_CORES));
        long memory = Hosts.mebibytes(node.number("memory-mb", NODE_MEBIBYTES));
        return path -> history.hosts().declare(path, millicores, memory, labels);
    }

    /** One of so many copies, all of which hold their hosts. */
    private static Recorded job(Excerpt job, int copies, History history) {
        history.requireRoom(Exact.multiply(
                copies,
                job.children("job.tasks").stream()
                        .mapToLong(container -> Limits.tasks(container.number("count", 1)))
                        .sum()));
        Map<Shape, List<Recorded.Task>> shapes = new LinkedHashMap<>();
        for (Excerpt container : job.children("job.tasks")) {
            long start = container.number("container.start.ms", 0);
            long end = container.has("container.duration.ms")
                    ? start + container.number("container.duration.ms")
                    : container.number("container.end.ms");
            if (end < start) {
                throw new InputException(
                        "a container has no time of 0 or more; give container.duration.ms, or its start and end");
            }
            Shape shape = new Shape(
                    container
                            .text("container.type")
                            .filter("reduce"::equalsIgnoreCase)
                            .isPresent(),
                    Hosts.millicores(container.number("container.vcores", 1)),
                    Hosts.mebibytes(container.number("container.memory-mb", CONTAINER_MEBIBYTES)),
                    container.number("container.request.delay", 0));
            List<Recorded.Task> tasks = shapes.computeIfAbsent(shape, key -> new ArrayList<>());
            int count = Limits.tasks(container.number("count", 1));
            tasks.addAll(Collections.nCopies(count, new Recorded.Task(start, end, Recorded.UNKNOWN)));
            container
                    .text("container.host")
                    .ifPresent(host -> history.hosts()
                            .hold(
                                    host,
                                    start,
                                    end,
                                    Exact.multiply((long) copies * count, shape.millicores()),
                                    Exact.multiply((long) copies * count, shape.memory())));
        }
        List<String> maps = new ArrayList<>();
        List<Recorded.Step> steps = new ArrayList<>();
        long lastMap = shapes.entrySet().stream()
                .filter(entry -> !entry.getKey().reduce())
                .flatMap(entry -> entry.getValue().stream())
                .filter(task -> task.start() > 0)
                .mapToLong(Recorded.Task::end)
                .max()
                .orElse(0);
        UniqueNames names = new UniqueNames();
        for (Shape shape : shapes.keySet().stream()
                .sorted(Comparator.comparing(Shape::reduce))
                .toList()) {
            String kind = shape.reduce() ? "reduce" : "map";
            String name = names.of(kind);
            Stage.Builder stage = Stage.builder()
                    .name(name)
                    .kind(kind)
                    .after(shape.reduce() ? List.copyOf(maps) : List.of())
                    .delay(shape.delay())
                    .millicores(shape.millicores())
                    .memory(shape.memory());
            List<Recorded.Task> tasks = requireNonNull(shapes.get(shape));
            if (!shape.reduce()) {
                maps.add(name);
            }
            if (!tasks.isEmpty()) {
                steps.add(new Recorded.Step(stage, shape.reduce() ? history.afterMaps(tasks, lastMap, copies) : tasks));
            }
        }
        return new Recorded(
                job.text("job.id").orElse("job"),
                job.number("job.start.ms", 0),
                job.text("job.user").orElse(null),
                job.text("job.queue.name").orElse(null),
                steps);
    }
}
