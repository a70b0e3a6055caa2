package org.slotwise.instances.importers;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.generic.GenericRecord;
import org.slotwise.instances.text.Units;
import org.slotwise.model.cluster.scenario.Stage;

/** One job's history, event by event. */
final class JhistJob {
    private final History history;
    private final Map<String, Long> starts = new HashMap<>();
    private final Map<String, List<String>> blocks = new HashMap<>();

    /** By task, so that an end which is logged twice counts once. */
    private final Map<String, Recorded.Task> maps = new TreeMap<>();

    private final Map<String, Recorded.Task> reduces = new TreeMap<>();
    private final Set<String> ended = new HashSet<>();
    private final Map<String, String> facts = new HashMap<>();
    private boolean over;

    JhistJob(History history) {
        this.history = history;
    }

    private static String text(GenericRecord event, String key) {
        return event.hasField(key) ? Objects.toString(event.get(key), "") : "";
    }

    private static long number(GenericRecord event, String key) {
        return event.hasField(key) && event.get(key) instanceof Number number ? number.longValue() : Recorded.UNKNOWN;
    }

    private static Stream<GenericRecord> children(GenericRecord parent, String key) {
        Object value = parent.hasField(key) ? parent.get(key) : null;
        return (value instanceof Collection<?> items ? items.stream() : Stream.ofNullable(value))
                .filter(GenericRecord.class::isInstance)
                .map(GenericRecord.class::cast);
    }

    void accept(String type, GenericRecord event) {
        switch (type) {
            case "JOB_SUBMITTED", "JOB_QUEUE_CHANGED" ->
                Stream.of("jobid", "userName", "jobQueueName", "submitTime")
                        .filter(key -> !text(event, key).isBlank())
                        .forEach(key -> facts.put(key, text(event, key)));
            case "TASK_STARTED" ->
                blocks.put(
                        text(event, "taskid"),
                        Pattern.compile(",")
                                .splitAsStream(text(event, "splitLocations"))
                                .filter(host -> !host.isEmpty())
                                .toList());
            case "MAP_ATTEMPT_STARTED", "REDUCE_ATTEMPT_STARTED" ->
                starts.put(text(event, "attemptId"), number(event, "startTime"));
            case "MAP_ATTEMPT_FINISHED" -> end(event).ifPresent(task -> maps.put(text(event, "taskid"), task));
            case "REDUCE_ATTEMPT_FINISHED" -> end(event).ifPresent(task -> reduces.put(text(event, "taskid"), task));
            case "MAP_ATTEMPT_FAILED", "MAP_ATTEMPT_KILLED", "REDUCE_ATTEMPT_FAILED", "REDUCE_ATTEMPT_KILLED" ->
                end(event).ifPresent(task -> history.tally("Attempts left out, which failed or were killed", 1));
            case "JOB_FINISHED", "JOB_FAILED", "JOB_KILLED", "JOB_ERROR" -> over = true;
            default -> {}
        }
    }

    private Optional<Recorded.Task> end(GenericRecord event) {
        String attempt = text(event, "attemptId");
        long start = starts.getOrDefault(attempt, Recorded.UNKNOWN);
        long end = number(event, "finishTime");
        if (start < 0 || end < start || !ended.add(attempt)) {
            history.tally("Ends left out, which are repeated or have no start", 1);
            return Optional.empty();
        }
        history.hosts()
                .hold(text(event, "rackname") + "/" + text(event, "hostname"), start, end, Stage.DEFAULT_MILLICORES, 0);
        Map<String, Long> counters = new HashMap<>();
        children(event, "counters")
                .flatMap(all -> children(all, "groups"))
                .flatMap(group -> children(group, "counts"))
                .forEach(counter -> counters.put(text(counter, "name"), number(counter, "value")));
        long cpu = counters.getOrDefault("CPU_MILLISECONDS", 0L);
        return Optional.of(new Recorded.Task(
                start,
                end,
                cpu > 0 ? cpu : Recorded.UNKNOWN,
                counters.getOrDefault("HDFS_BYTES_READ", 0L),
                counters.getOrDefault("REDUCE_SHUFFLE_BYTES", 0L),
                counters.getOrDefault("HDFS_BYTES_WRITTEN", 0L)
                        + counters.getOrDefault("MAP_OUTPUT_MATERIALIZED_BYTES", 0L),
                blocks.getOrDefault(text(event, "taskid"), List.of())));
    }

    boolean isOver() {
        return over;
    }

    Recorded toRecorded(String otherwise) {
        List<Recorded.Step> steps = history.mapReduce(
                new Recorded.Step(Stage.builder(), List.copyOf(maps.values())),
                new Recorded.Step(Stage.builder(), List.copyOf(reduces.values())));
        return new Recorded(
                facts.getOrDefault("jobid", otherwise),
                History.submitted(Units.whole(facts.getOrDefault("submitTime", "-1")), steps),
                facts.get("userName"),
                facts.get("jobQueueName"),
                steps);
    }
}
