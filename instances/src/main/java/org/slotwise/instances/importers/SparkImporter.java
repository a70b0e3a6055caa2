package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Stage;

/** Spark's event logs. An application is one job. */
final class SparkImporter extends LogImporter {
    /** A tool that has sorted the keys no longer has the event's name first. */
    private static final Pattern MARK = Pattern.compile("^\\W*Event\"\\s*:|\"Event\"\\s*:\\s*\"SparkListener");

    private static final Pattern ROLLED =
            Pattern.compile("events_(\\d{1,9})_(.*?)(\\.(zstd|lz4|lzf|snappy))?(\\.compact)?");

    @Override
    public String name() {
        return "spark";
    }

    @Override
    public String description() {
        return "Spark event logs: plain, compressed or rolled";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return MARK.matcher(head).find();
    }

    @Override
    void read(List<Path> files, History history) {
        double held = 0;
        double used = 0;
        for (List<Path> parts : applications(files)) {
            SparkLog log = new SparkLog(String.valueOf(parts.get(0).getFileName()));
            boolean whole = true;
            for (Path part : parts) {
                whole &= Excerpt.readEach(part, SparkLog.KEYS, log::accept);
            }
            history.noteUnless(whole && log.isOver(), parts.get(parts.size() - 1));
            if (log.finishedTasks().findAny().isEmpty()) {
                history.add(log.asJob(List.of()));
                continue;
            }
            InputException.at(parts.get(0), () -> add(log, history));
            held += log.executors().stream()
                    .mapToDouble(one -> (double) one.millicores() * (one.to() - one.from()))
                    .sum();
            used += (double) log.taskMillicores()
                    * log.finishedTasks().mapToLong(Recorded.Task::time).sum();
        }
        if (used > 0) {
            history.note(String.format(
                    Locale.ROOT, "Executors hold %.1f times the core-seconds that tasks use.", held / used));
        }
        if (history.options().view() == ImportOptions.View.TASKS) {
            history.note("Each application ends with a task of no duration, whose delay is the driver's tail.");
        }
    }

    private static void add(SparkLog log, History history) {
        boolean containers = history.options().view() == ImportOptions.View.CONTAINERS;
        List<SparkContainers.Container> shown = containers ? log.driverAndExecutors() : log.executors();
        shown.forEach(one -> history.hosts().hold(one.host(), one.from(), one.to(), one.millicores(), one.memory()));
        history.add(log.asJob(
                containers ? shown.stream().map(one -> step(one, log)).toList() : new SparkStages(log, shown).steps()));
        history.tally("Attempts that failed or were killed" + (containers ? "" : ", left out"), log.lostAttempts());
    }

    /** No faster core is known to shorten a container's life, so it is all fixed time. */
    private static Recorded.Step step(SparkContainers.Container container, SparkLog log) {
        return new Recorded.Step(
                Stage.builder()
                        .name(container.name())
                        .after(List.of())
                        .delay(Math.max(0, container.from() - log.start()))
                        .millicores(container.millicores())
                        .memory(container.memory()),
                List.of(new Recorded.Task(container.from(), container.to(), 0)));
    }

    /** The files of a rolled log belong together, by their numbers. */
    private static Collection<List<Path>> applications(List<Path> files) {
        List<SortedMap<Integer, Path>> applications = new ArrayList<>();
        Map<Path, SortedMap<Integer, Path>> open = new HashMap<>();
        for (Path file : files) {
            Matcher rolled = ROLLED.matcher(String.valueOf(file.getFileName()));
            Path key = rolled.matches() ? file.resolveSibling("rolled " + rolled.group(2)) : file;
            int number = rolled.matches() ? Integer.parseInt(rolled.group(1)) : 0;
            SortedMap<Integer, Path> parts = open.get(key);
            if (parts == null || file.equals(parts.get(number))) {
                parts = new TreeMap<>();
                open.put(key, parts);
                applications.add(parts);
            }
            parts.put(number, file);
        }
        return applications.stream().map(parts -> List.copyOf(parts.values())).toList();
    }
}
