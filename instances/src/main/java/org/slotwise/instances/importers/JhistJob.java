package org.slotwise.instances.importers;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.cluster.scenario.Stage;

/** One job's history, event by event. */
final class JhistJob {
    static final Set<String> KEYS = Set.of(
            "type",
            "event",
            "jobid",
            "userName",
            "jobQueueName",
            "submitTime",
            "taskid",
            "splitLocations",
            "attemptId",
            "startTime",
            "finishTime",
            "rackname",
            "hostname",
            "counters",
            "groups",
            "counts",
            "name",
            "value");

    private final History history;
    private final Map<String, Long> starts = new HashMap<>();
    private final Map<String, List<String>> blocks = new HashMap<>();

    /** By task, so that an end which is logged twice counts once. */
    private final Map<String, Recorded.Task> maps = new TreeMap<>();

    private final Map<String, Recorded.Task> reduces = new TreeMap<>();
    private final Set<String> ended = new HashSet<>();
    private String name;
    private @Nullable String user;
    private @Nullable String queue;
    private long submitted = Recorded.UNKNOWN;
    private boolean over;

    /** The name serves until an event gives one. */
    JhistJob(History history, String name) {
        this.history = history;
        this.name = name;
    }

    private static String text(Excerpt event, String key) {
        return event.text(key).orElse("");
    }

    void accept(String type, Excerpt event) {
        switch (type) {
            case "JOB_SUBMITTED", "JOB_QUEUE_CHANGED" -> {
                name = event.text("jobid").orElse(name);
                user = event.text("userName").orElse(user);
                queue = event.text("jobQueueName").orElse(queue);
                submitted = event.number("submitTime", submitted);
            }
            case "TASK_STARTED" ->
                blocks.put(
                        text(event, "taskid"),
                        Pattern.compile(",")
                                .splitAsStream(text(event, "splitLocations"))
                                .filter(host -> !host.isEmpty())
                                .toList());
            case "MAP_ATTEMPT_STARTED", "REDUCE_ATTEMPT_STARTED" ->
                starts.put(text(event, "attemptId"), event.number("startTime"));
            case "MAP_ATTEMPT_FINISHED" -> end(event).ifPresent(task -> maps.put(text(event, "taskid"), task));
            case "REDUCE_ATTEMPT_FINISHED" -> end(event).ifPresent(task -> reduces.put(text(event, "taskid"), task));
            case "MAP_ATTEMPT_FAILED", "MAP_ATTEMPT_KILLED", "REDUCE_ATTEMPT_FAILED", "REDUCE_ATTEMPT_KILLED" ->
                end(event).ifPresent(task -> history.tally("Attempts left out, which failed or were killed", 1));
            case "JOB_FINISHED", "JOB_FAILED", "JOB_KILLED", "JOB_ERROR" -> over = true;
            default -> {}
        }
    }

    private Optional<Recorded.Task> end(Excerpt event) {
        String attempt = text(event, "attemptId");
        long start = starts.getOrDefault(attempt, Recorded.UNKNOWN);
        long end = event.number("finishTime");
        if (start < 0 || end < start || !ended.add(attempt)) {
            history.tally("Ends left out, which are repeated or have no start", 1);
            return Optional.empty();
        }
        history.hosts()
                .hold(text(event, "rackname") + "/" + text(event, "hostname"), start, end, Stage.DEFAULT_MILLICORES, 0);
        Map<String, Excerpt> counters = new HashMap<>();
        event.child("counters").children("groups").stream()
                .flatMap(group -> group.children("counts").stream())
                .forEach(counter -> counters.put(text(counter, "name"), counter));
        ToLongFunction<String> count =
                key -> counters.getOrDefault(key, Excerpt.EMPTY).number("value", 0);
        long cpu = count.applyAsLong("CPU_MILLISECONDS");
        return Optional.of(new Recorded.Task(
                start,
                end,
                cpu > 0 ? cpu : Recorded.UNKNOWN,
                count.applyAsLong("HDFS_BYTES_READ"),
                count.applyAsLong("REDUCE_SHUFFLE_BYTES"),
                count.applyAsLong("HDFS_BYTES_WRITTEN") + count.applyAsLong("MAP_OUTPUT_MATERIALIZED_BYTES"),
                blocks.getOrDefault(text(event, "taskid"), List.of())));
    }

    boolean isOver() {
        return over;
    }

    Recorded toRecorded() {
        List<Recorded.Step> steps = history.mapReduce(
                new Recorded.Step(Stage.builder(), List.copyOf(maps.values())),
                new Recorded.Step(Stage.builder(), List.copyOf(reduces.values())));
        return new Recorded(name, History.submitted(submitted, steps), user, queue, steps);
    }
}
