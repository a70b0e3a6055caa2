package org.slotwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.importers.ByteModel;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Units;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for reading job history. */
final class HistoryOptions {
    @Option(
            names = "--format",
            completionCandidates = Candidates.OfFormats.class,
            paramLabel = "FORMAT",
            description = "The format of FILE, if its name leaves doubt; see 'list formats'.")
    @Nullable
    String format;

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Option(
            names = "--view",
            paramLabel = "containers|tasks",
            description = "spark: executors for their lifetimes (the default), or the tasks in them.")
    private ImportOptions.View view = ImportOptions.View.CONTAINERS;

    @Option(names = "--keep-placement", description = "Logs: keep the hosts' names, and where blocks lay.")
    private boolean keepsPlacement;

    @Option(
            names = "--block-size",
            paramLabel = "SIZE",
            description = "swim: the most that a map reads (default: 128MiB).")
    private @Nullable String blockSize;

    @Option(
            names = "--split-size",
            paramLabel = "SIZE",
            description = "swim: the most that a task fetches or writes (default: 1GiB).")
    private @Nullable String splitSize;

    @Option(
            names = "--map-rate",
            paramLabel = "RATE",
            description = "swim: how fast a map computes at speed 1 (default: 32MB/s).")
    private @Nullable String mapRate;

    @Option(
            names = "--reduce-rate",
            paramLabel = "RATE",
            description = "swim: how fast a reduce computes at speed 1 (default: 32MB/s).")
    private @Nullable String reduceRate;

    @Option(names = "--startup", paramLabel = "TIME", description = "swim: each task's start-up (default: 1s).")
    private @Nullable String startup;

    @Option(
            names = "--task-memory",
            paramLabel = "SIZE",
            description = "swim: each task's memory (default: 1GiB). size: that of tasks that give none.")
    private @Nullable String memory;

    @Option(
            names = "--replication",
            paramLabel = "N",
            description = "Copies of each block; 0 reads from outside (default: 3).")
    private @Nullable String replication;

    @Option(
            names = "--rewrite",
            paramLabel = "NAME[:N]",
            split = ",",
            description = "Change the scenario first; see 'list rewrites'.")
    List<String> rewrites = new ArrayList<>();

    @Mixin
    private SchedulerOptions scheduler = new SchedulerOptions();

    ImportOptions toImportOptions(Terminal terminal) {
        ByteModel usual = ByteModel.DEFAULT;
        ByteModel bytes = new ByteModel(
                Subcommand.option("--block-size", blockSize, Units::size, usual.blockSize()),
                Subcommand.option("--split-size", splitSize, Units::size, usual.splitSize()),
                Subcommand.option("--map-rate", mapRate, Units::rate, usual.mapRate()),
                Subcommand.option("--reduce-rate", reduceRate, Units::rate, usual.reduceRate()),
                Subcommand.option("--startup", startup, Units::time, usual.startup()),
                Subcommand.option("--task-memory", memory, Units::size, usual.memory()),
                Subcommand.option("--replication", replication, Units::count, usual.replication()));
        return new ImportOptions(
                cluster.cluster(), bytes, view, keepsPlacement, cluster.profiles(), scheduler.overlay(terminal));
    }

    /** The given files and the cluster's. */
    List<Path> inputs(List<Path> files) {
        return Stream.concat(
                        files.stream().flatMap(Inputs::filesIn), Stream.concat(cluster.inputs(), scheduler.inputs()))
                .toList();
    }

    boolean givesTaskMemory() {
        return memory != null;
    }
}
