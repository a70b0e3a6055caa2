package org.slotwise.instances.importers;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;

/** The few of an application's properties that planning needs, with Spark's defaults. No other is read. */
record SparkSettings(Excerpt properties) {
    static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "spark.task.cpus",
                            "spark.driver.cores",
                            "spark.yarn.queue",
                            "spark.memory.offHeap.enabled",
                            "spark.memory.offHeap.size",
                            "spark.executor.pyspark.memory"),
                    Stream.of("driver", "executor")
                            .flatMap(role -> Stream.of(
                                            "spark.%s.memory",
                                            "spark.%s.memoryOverhead",
                                            "spark.yarn.%s.memoryOverhead",
                                            "spark.%s.memoryOverheadFactor",
                                            "spark.%s.minMemoryOverhead")
                                    .map(key -> key.formatted(role))))
            .toList();

    private static final long HEAP_MEBIBYTES = 1024;
    private static final long LEAST_OVERHEAD_MEBIBYTES = 384;
    private static final double OVERHEAD = 0.1;

    long taskMillicores() {
        return cores("spark.task.cpus");
    }

    long driverMillicores() {
        return cores("spark.driver.cores");
    }

    private long cores(String key) {
        return Math.max(
                1,
                InputException.within(
                        key, () -> Units.millicores(properties.text(key).orElse("1"))));
    }

    @Nullable
    String queue() {
        return properties.text("spark.yarn.queue").orElse(null);
    }

    /** Heap and overhead; a resource profile's amounts go before the properties. */
    long memory(String role, Excerpt profile) {
        long heap = amount(profile, "memory")
                .or(() -> size("spark." + role + ".memory", "m"))
                .orElse(Hosts.mebibytes(HEAP_MEBIBYTES));
        double factor = properties
                .text("spark." + role + ".memoryOverheadFactor")
                .map(text -> Units.decimal(text).doubleValue())
                .orElse(OVERHEAD);
        long least =
                size("spark." + role + ".minMemoryOverhead", "m").orElse(Hosts.mebibytes(LEAST_OVERHEAD_MEBIBYTES));
        long overhead = amount(profile, "memoryOverhead")
                .or(() -> size("spark." + role + ".memoryOverhead", "m"))
                .or(() -> size("spark.yarn." + role + ".memoryOverhead", "m"))
                .orElse(Math.max(least, Hosts.mebibytes((long) (factor * (heap >> 20)))));
        boolean offHeap = properties
                .text("spark.memory.offHeap.enabled")
                .filter("true"::equalsIgnoreCase)
                .isPresent();
        long beside = role.equals("executor")
                ? size("spark.executor.pyspark.memory", "m").orElse(0L)
                        + (offHeap ? size("spark.memory.offHeap.size", "b").orElse(0L) : 0)
                : 0;
        return Exact.add(heap, Exact.add(overhead, beside));
    }

    private static Optional<Long> amount(Excerpt profile, String key) {
        return Optional.of(profile.child(key).number("Amount"))
                .filter(amount -> amount >= 0)
                .map(Hosts::mebibytes);
    }

    /** Spark's units are binary, with or without a b. */
    private Optional<Long> size(String key, String unit) {
        return properties
                .text(key)
                .map(text -> InputException.within(
                        key,
                        () -> Units.size(
                                text.matches("\\d+") ? text + unit : text.replaceFirst("(?i)([kmgtp])b$", "$1"))));
    }
}
