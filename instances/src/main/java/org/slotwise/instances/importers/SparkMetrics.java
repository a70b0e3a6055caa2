package org.slotwise.instances.importers;

import java.util.List;
import org.slotwise.instances.text.Excerpt;

/** What Spark measured of a task that succeeded. */
final class SparkMetrics {
    static final List<String> KEYS = List.of(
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
            "Bytes Written");

    private static final long NANOS_PER_MILLI = 1_000_000;

    private SparkMetrics() {}

    /** Old logs have no CPU time, so there it is the run time less the waits that they show. */
    static Recorded.Task task(long launch, long finish, Excerpt metrics) {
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
        return new Recorded.Task(
                launch,
                finish,
                cpu,
                metrics.child("Input Metrics").number("Bytes Read"),
                read.number("Remote Bytes Read", 0) + read.number("Local Bytes Read", 0),
                written.number("Shuffle Bytes Written", 0)
                        + metrics.child("Output Metrics").number("Bytes Written", 0),
                List.of());
    }
}
