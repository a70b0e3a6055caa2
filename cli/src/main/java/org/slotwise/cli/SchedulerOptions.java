package org.slotwise.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.cluster.SchedulingFields;
import org.slotwise.instances.cluster.YarnConfig;
import org.slotwise.instances.text.Cursor;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Scheduling;
import picocli.CommandLine.Option;

/** The options that set up a cluster's own scheduler. */
final class SchedulerOptions {
    @Option(
            names = "--scheduler-config",
            paramLabel = "FILE.xml",
            description = "Take queues from a capacity-scheduler.xml or a fair-scheduler.xml.")
    private @Nullable Path config;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            split = ",",
            description = "Set a key of the scenario's scheduler, such as node-wait=3s or order=edf.")
    private Map<String, String> keys = new LinkedHashMap<>();

    /** What to lay over the scenario's own. */
    Scheduling overlay(Terminal terminal) {
        Scheduling typed = InputException.within("--set", () -> Cursor.readTree(keys, SchedulingFields::read));
        if (config == null) {
            return typed;
        }
        YarnConfig yarn = YarnConfig.read(config);
        if (!yarn.ignored().isEmpty()) {
            terminal.note("slotwise: " + config + ": not modelled: " + String.join(", ", yarn.ignored()));
        }
        return yarn.scheduling().overlaid(typed);
    }

    Stream<Path> inputs() {
        return Stream.ofNullable(config);
    }
}
