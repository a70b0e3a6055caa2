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
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Stage;

/** What one application's events say. */
final class SparkLog {
    static final Set<String> KEYS = Stream.concat(
                    SparkSettings.KEYS.stream(),
                    Stream.of(
                            "Event",
                            "Timestamp",
                            "App ID",
                            "User",
                            "Spark Properties",
                            "Executor ID",
                            "Executor Info",
                            "Host",
                            "Total Cores",
                            "Block Manager ID",
                            "Resource Profile Id",
                            "Executor Resource Requests",
                            "memory",
                            "memoryOverhead",
                            "Amount",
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
                            "Index",
                            "Launch Time",
                            "Finish Time",
                            "Task Metrics",
                            "Executor Deserialize Time",
                            "Executor Deserialize CPU Time",
                            "Executor Run Time",
                            "Executor CPU Time",
                            "JVM GC Time",
                            "Shuffle Read Metrics",
                            "Fetch Wait Time",
                            "Remote Bytes Read",
                            "Local Bytes Read",
                            "Shuffle Write Metrics",
                            "Shuffle Bytes Written",
                            "Shuffle Write Time",
                            "Input Metrics",
                            "Bytes Read",
                            "Output Metrics",
                            "Bytes Written"))
            .collect(Collectors.toUnmodifiableSet());

    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final String DRIVER = "driver";

    /** The driver or an executor, for its lifetime. */
    record Container(String name, String host, long from, long to, long millicores, long memory) {}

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

    private static final class Executor {
        private String host = "";
        private long from = Limits.NONE;
        private long to = Limits.NONE;
        private long cores;
        private long profile;
        private final Occupancy tasks = new Occupancy();
    }

    final Map<Long, Declared> declared = new HashMap<>();
    final Map<List<Long>, Run> runs = new LinkedHashMap<>();

    /** Of all attempts, whatever their end. */
    final Occupancy running = new Occupancy();

    private final Map<Long, Action> actions = new HashMap<>();
    private final Map<Long, Action> actionOfStage = new HashMap<>();
    private final Map<String, Executor> executors = new LinkedHashMap<>();
    private final Map<Long, Excerpt> profiles = new HashMap<>();
    private SparkSettings settings = new SparkSettings(Excerpt.EMPTY);
    private String name;
    private @Nullable String user;
    private String driverHost = DRIVER;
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
            case "SparkListenerResourceProfileAdded" ->
                profiles.put(event.number("Resource Profile Id"), event.child("Executor Resource Requests"));
            case "SparkListenerApplicationStart" -> {
                name = event.text("App ID").orElse(name);
                user = event.text("User").orElse(null);
                time(event, "Timestamp");
            }
            case "SparkListenerApplicationEnd" -> over = time(event, "Timestamp") >= 0;
            case "SparkListenerBlockManagerAdded" -> {
                Excerpt manager = event.child("Block Manager ID");
                driverHost = manager.text("Executor ID")
                        .filter(id -> id.contains(DRIVER))
                        .flatMap(id -> manager.text("Host"))
                        .orElse(driverHost);
            }
            case "SparkListenerExecutorAdded" -> {
                Executor executor = executor(event, event.child("Executor Info"), time(event, "Timestamp"));
                executor.cores = event.child("Executor Info").number("Total Cores");
                executor.profile = event.child("Executor Info").number("Resource Profile Id");
            }
            case "SparkListenerExecutorRemoved" ->
                Optional.ofNullable(executors.get(event.required("Executor ID")))
                        .ifPresent(executor -> executor.to = Math.min(executor.to, time(event, "Timestamp")));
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

    private Executor executor(Excerpt withId, Excerpt withHost, long seen) {
        Executor executor = executors.computeIfAbsent(withId.text("Executor ID").orElse(DRIVER), id -> new Executor());
        executor.host = executor.host.isEmpty() ? withHost.text("Host").orElse("") : executor.host;
        executor.from = Math.min(executor.from, seen);
        return executor;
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
        if (reason.equals("Resubmitted") || launch <= 0 || finish < launch) {
            return;
        }
        running.add(launch, finish);
        Executor executor = executor(info, info, launch);
        if (executor.cores <= 0) {
            executor.tasks.add(launch, finish);
        }
        if (!reason.equals("Success")) {
            lostAttempts++;
            return;
        }
        Excerpt metrics = event.child("Task Metrics");
        Excerpt read = metrics.child("Shuffle Read Metrics");
        Excerpt written = metrics.child("Shuffle Write Metrics");
        long cpu = metrics.has("Executor CPU Time")
                ? (metrics.number("Executor CPU Time") + metrics.number("Executor Deserialize CPU Time", 0))
                                / NANOS_PER_MILLI
                        + metrics.number("JVM GC Time", 0)
                : Math.max(
                        0,
                        metrics.number("Executor Run Time", finish - launch)
                                + metrics.number("Executor Deserialize Time", 0)
                                - read.number("Fetch Wait Time", 0)
                                - written.number("Shuffle Write Time", 0) / NANOS_PER_MILLI);
        Run run = run(event);
        run.writesShuffle =
                event.text("Task Type").filter("ShuffleMapTask"::equals).isPresent();
        run.tasks.add(new Recorded.Task(
                launch,
                finish,
                cpu,
                metrics.child("Input Metrics").number("Bytes Read"),
                read.number("Remote Bytes Read", 0) + read.number("Local Bytes Read", 0),
                written.number("Shuffle Bytes Written", 0)
                        + metrics.child("Output Metrics").number("Bytes Written", 0),
                List.of()));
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

    /** An old log declares none, so each has as many cores as its tasks ever used at once. In local mode the driver is the executor. */
    List<Container> executors() {
        List<Container> all = new ArrayList<>();
        executors.forEach((id, executor) -> {
            long millicores = executor.cores > 0
                    ? Exact.multiply(executor.cores, Stage.DEFAULT_MILLICORES)
                    : Math.max(1, executor.tasks.peak()) * taskMillicores();
            boolean local = id.contains(DRIVER) || id.equals("localhost");
            long from = local ? start : executor.from;
            all.add(new Container(
                    local ? DRIVER : "executor-" + id,
                    executor.host,
                    from,
                    Math.max(from, Math.min(end, executor.to)),
                    millicores,
                    local
                            ? settings.memory(DRIVER, Excerpt.EMPTY)
                            : settings.memory(
                                    "executor",
                                    executor.profile > 0
                                            ? profiles.getOrDefault(executor.profile, Excerpt.EMPTY)
                                            : Excerpt.EMPTY)));
        });
        return all;
    }

    List<Container> withDriver(List<Container> others) {
        Container driver = new Container(
                DRIVER, driverHost, start, end, settings.driverMillicores(), settings.memory(DRIVER, Excerpt.EMPTY));
        return others.stream().anyMatch(other -> other.name().equals(DRIVER))
                ? others
                : Stream.concat(Stream.of(driver), others.stream()).toList();
    }

    Recorded asJob(List<Recorded.Step> steps) {
        return new Recorded(name, start, user, settings.queue(), steps);
    }
}
