package org.slotwise.instances.importers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;

/** The driver and the executors of one application: where they ran, for how long, and with what. */
final class SparkContainers {
    static final List<String> KEYS = List.of(
            "Executor ID",
            "Executor Info",
            "Host",
            "Total Cores",
            "Block Manager ID",
            "Resource Profile Id",
            "Executor Resource Requests",
            "memory",
            "memoryOverhead",
            "Amount");

    private static final String DRIVER = "driver";

    /** The driver or an executor, for its lifetime. */
    record Container(String name, String host, long from, long to, long millicores, long memory) {}

    private static final class Executor {
        private String host = "";
        private long from = Limits.NONE;
        private long to = Limits.NONE;
        private long cores;
        private long profile;
        private final Occupancy tasks = new Occupancy();
    }

    private final Map<String, Executor> executors = new LinkedHashMap<>();
    private final Map<Long, Excerpt> profiles = new HashMap<>();
    private String driverHost = DRIVER;

    void addProfile(Excerpt event) {
        profiles.put(event.number("Resource Profile Id"), event.child("Executor Resource Requests"));
    }

    void addBlockManager(Excerpt event) {
        Excerpt manager = event.child("Block Manager ID");
        driverHost = manager.text("Executor ID")
                .filter(id -> id.contains(DRIVER))
                .flatMap(id -> manager.text("Host"))
                .orElse(driverHost);
    }

    void add(Excerpt event, long time) {
        Excerpt info = event.child("Executor Info");
        Executor executor = executor(event, info, time);
        executor.cores = info.number("Total Cores");
        executor.profile = info.number("Resource Profile Id");
    }

    /** The time is read only for an executor that is known. */
    void remove(Excerpt event, LongSupplier time) {
        Executor executor = executors.get(event.required("Executor ID"));
        if (executor != null) {
            executor.to = Math.min(executor.to, time.getAsLong());
        }
    }

    void addTask(Excerpt info, long launch, long finish) {
        Executor executor = executor(info, info, launch);
        if (executor.cores <= 0) {
            executor.tasks.add(launch, finish);
        }
    }

    private Executor executor(Excerpt withId, Excerpt withHost, long seen) {
        Executor executor = executors.computeIfAbsent(withId.text("Executor ID").orElse(DRIVER), id -> new Executor());
        executor.host = executor.host.isEmpty() ? withHost.text("Host").orElse("") : executor.host;
        executor.from = Math.min(executor.from, seen);
        return executor;
    }

    /** An old log declares none, so each has as many cores as its tasks ever used at once. In local mode the driver is the executor. */
    List<Container> executors(SparkSettings settings, long start, long end) {
        List<Container> all = new ArrayList<>();
        executors.forEach((id, executor) -> {
            long millicores = executor.cores > 0
                    ? Hosts.millicores(executor.cores)
                    : Exact.multiply(Math.max(1, executor.tasks.peak()), settings.taskMillicores());
            boolean local = id.contains(DRIVER) || id.equals("localhost");
            long from = local ? start : executor.from;
            Excerpt profile = local || executor.profile <= 0
                    ? Excerpt.EMPTY
                    : profiles.getOrDefault(executor.profile, Excerpt.EMPTY);
            all.add(new Container(
                    local ? DRIVER : "executor-" + id,
                    executor.host,
                    from,
                    Math.max(from, Math.min(end, executor.to)),
                    millicores,
                    settings.memory(local ? DRIVER : "executor", profile)));
        });
        return all;
    }

    List<Container> withDriver(SparkSettings settings, long start, long end) {
        List<Container> others = executors(settings, start, end);
        Container driver = new Container(
                DRIVER, driverHost, start, end, settings.driverMillicores(), settings.memory(DRIVER, Excerpt.EMPTY));
        return others.stream().anyMatch(other -> other.name().equals(DRIVER))
                ? others
                : Stream.concat(Stream.of(driver), others.stream()).toList();
    }
}
