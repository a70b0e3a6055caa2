package org.slotwise.instances.importers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Limits;

/** What one application's events say. */
final class SparkLog {
    static final Set<String> KEYS = Stream.of(
                    SparkSettings.KEYS,
                    SparkContainers.KEYS,
                    SparkMetrics.KEYS,
                    List.of(
                            "Event",
                            "Timestamp",
                            "App ID",
                            "User",
                            "Spark Properties",
                            "Job ID",
                            "Submission Time",
                            "Completion Time",
                            "Stage Infos",
                            "Stage Info",
                            "Stage ID",
                            "Stage Attempt ID",
                            "Parent IDs",
                            "RDD Info",
                            "RDD ID",
                            "Task Type",
                            "Task End Reason",
                            "Reason",
                            "Task Info",
                            "Launch Time",
                            "Finish Time",
                            "Task Metrics"))
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableSet());

    /** A stage as declared. Its data is that of its last RDD; {@code parents} is null in logs before Spark 1.4. */
    record Declared(long data, @Nullable List<Long> parents) {}

    /** One of Spark's own jobs. */
    static final class Action {
        final long submitted;
        long ended = Limits.NONE;

        Action(long submitted) {
            this.submitted = submitted;
        }
    }

    /** One attempt at a stage. */
    static final class Run {
        final long stage;
        final long attempt;
        final Action action;
        final List<Recorded.Task> tasks = new ArrayList<>();
        long submitted = Recorded.UNKNOWN;
        boolean writesShuffle;

        Run(long stage, long attempt, Action action) {
            this.stage = stage;
            this.attempt = attempt;
            this.action = action;
        }
    }

    final Map<Long, Declared> declared = new HashMap<>();
    final Map<List<Long>, Run> runs = new LinkedHashMap<>();

    /** Of all attempts, whatever their end. */
    final Occupancy running = new Occupancy();

    private final Map<Long, Action> actions = new HashMap<>();
    private final Map<Long, Action> actionOfStage = new HashMap<>();
    private final SparkContainers containers = new SparkContainers();
    private SparkSettings settings = new SparkSettings(Excerpt.EMPTY);
    private String name;
    private @Nullable String user;

    private long start = Limits.NONE;
    private long end;
    private long lostAttempts;
    private boolean over;

    SparkLog(String name) {
        this.name = name;
    }

    void accept(Excerpt event) {
        switch (event.text("Event").orElse("")) {
            case "SparkListenerTaskEnd" -> endTask(event);
            case "SparkListenerEnvironmentUpdate" -> settings = new SparkSettings(event.child("Spark Properties"));
            case "SparkListenerResourceProfileAdded" -> containers.addProfile(event);
            case "SparkListenerApplicationStart" -> {
                name = event.text("App ID").orElse(name);
                user = event.text("User").orElse(null);
                time(event, "Timestamp");
            }
            case "SparkListenerApplicationEnd" -> over = time(event, "Timestamp") >= 0;
            case "SparkListenerBlockManagerAdded" -> containers.addBlockManager(event);
            case "SparkListenerExecutorAdded" -> containers.add(event, time(event, "Timestamp"));
            case "SparkListenerExecutorRemoved" -> containers.remove(event, () -> time(event, "Timestamp"));
            case "SparkListenerJobStart" -> startAction(event);
            case "SparkListenerJobEnd" ->
                Optional.ofNullable(actions.get(event.number("Job ID")))
                        .ifPresent(action -> action.ended = time(event, "Completion Time"));
            case "SparkListenerStageSubmitted", "SparkListenerStageCompleted" -> {
                Excerpt info = event.child("Stage Info");
                declare(info);
                Run run = run(info);
                run.submitted = Math.max(run.submitted, time(info, "Submission Time"));
            }
            default -> {}
        }
    }

    /** Reads a time, which the application's own span then covers. */
    private long time(Excerpt event, String key) {
        long time = event.number(key);
        if (time > 0) {
            start = Math.min(start, time);
            end = Math.max(end, time);
        }
        return time;
    }

    private void startAction(Excerpt event) {
        Action action = new Action(time(event, "Submission Time"));
        actions.put(event.number("Job ID"), action);
        for (Excerpt info : event.children("Stage Infos")) {
            declare(info);
            actionOfStage.put(info.number("Stage ID"), action);
        }
    }

    private void declare(Excerpt info) {
        declared.put(
                info.number("Stage ID"),
                new Declared(
                        info.children("RDD Info").stream()
                                .mapToLong(rdd -> rdd.number("RDD ID"))
                                .max()
                                .orElse(-1 - info.number("Stage ID")),
                        info.has("Parent IDs")
                                ? info.texts("Parent IDs").stream()
                                        .map(Units::whole)
                                        .toList()
                                : null));
    }

    private Run run(Excerpt withIds) {
        return runs.computeIfAbsent(
                List.of(withIds.number("Stage ID"), withIds.number("Stage Attempt ID", 0)),
                ids -> new Run(
                        ids.get(0),
                        ids.get(1),
                        actionOfStage.computeIfAbsent(ids.get(0), stage -> new Action(Recorded.UNKNOWN))));
    }

    private void endTask(Excerpt event) {
        String reason = event.child("Task End Reason").text("Reason").orElse("");
        Excerpt info = event.child("Task Info");
        long launch = time(info, "Launch Time");
        long finish = time(info, "Finish Time");
        // Resubmitted repeats the end of a task whose output was lost later.
        if (reason.equalsIgnoreCase("Resubmitted") || launch <= 0 || finish < launch) {
            return;
        }
        running.add(launch, finish);
        containers.addTask(info, launch, finish);
        if (!reason.equalsIgnoreCase("Success")) {
            lostAttempts++;
            return;
        }
        Run run = run(event);
        run.writesShuffle =
                event.text("Task Type").filter("ShuffleMapTask"::equals).isPresent();
        run.tasks.add(SparkMetrics.task(launch, finish, event.child("Task Metrics")));
        Limits.tasks(running.count());
    }

    boolean isOver() {
        return over;
    }

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    long lostAttempts() {
        return lostAttempts;
    }

    long taskMillicores() {
        return settings.taskMillicores();
    }

    Stream<Recorded.Task> finishedTasks() {
        return runs.values().stream().flatMap(run -> run.tasks.stream());
    }

    List<SparkContainers.Container> executors() {
        return containers.executors(settings, start, end);
    }

    List<SparkContainers.Container> driverAndExecutors() {
        return containers.withDriver(settings, start, end);
    }

    Recorded asJob(List<Recorded.Step> steps) {
        return new Recorded(name, start, user, settings.queue(), steps);
    }
}
