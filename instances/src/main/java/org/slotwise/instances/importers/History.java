package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Tier;

/** Collects recorded jobs, their hosts and what was left out, and turns them into a scenario. */
final class History {
    private static final String DATA_SET = "recorded-input";

    private final ImportOptions options;
    private final Hosts hosts = new Hosts();
    private final List<Recorded> jobs = new ArrayList<>();
    private final Map<String, Long> tallies = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> idle = new ArrayList<>();
    private long tasks;

    History(ImportOptions options) {
        this.options = options;
    }

    ImportOptions options() {
        return options;
    }

    Hosts hosts() {
        return hosts;
    }

    /** Counts something for the summary, which gives it as "what: count". */
    void tally(String what, long count) {
        if (count > 0) {
            tallies.merge(what, count, Long::sum);
        }
    }

    void note(String line) {
        notes.add(line);
    }

    /** Visits each JSON object in the files, and notes those that are cut short. */
    void readEach(List<Path> files, Set<String> keys, Consumer<Excerpt> visit) {
        files.forEach(file -> noteUnless(Excerpt.readEach(file, keys, visit), file));
    }

    void noteUnless(boolean whole, Path file) {
        if (!whole) {
            note(file.getFileName() + " is cut short; what it holds up to there was read.");
        }
    }

    void add(Recorded job) {
        add(job, 1);
    }

    /** Refuses tasks past the limit before they are spelled out. */
    void requireRoom(long more) {
        Limits.tasks(Exact.add(tasks, more));
    }

    void add(Recorded job, int copies) {
        if (job.steps().isEmpty()) {
            idle.add(job.name());
            return;
        }
        long each = job.steps().stream().mapToLong(step -> step.tasks().size()).sum();
        tasks = Limits.tasks(tasks + each * copies);
        jobs.addAll(Collections.nCopies(copies, job));
    }

    /** A reduce that began early only waited for the last map, which the plan's own order of stages stands for. */
    List<Recorded.Task> afterMaps(List<Recorded.Task> reduces, long lastMap, int copies) {
        tally(
                "Milliseconds left out, in which reduces waited for maps",
                copies
                        * reduces.stream()
                                .mapToLong(
                                        task -> task.time() - task.from(lastMap).time())
                                .sum());
        return reduces.stream().map(task -> task.from(lastMap)).toList();
    }

    /** The first start stands in for a time that is not known. */
    static long submitted(long recorded, List<Recorded.Step> steps) {
        return recorded >= 0
                ? recorded
                : steps.stream()
                        .flatMap(step -> step.tasks().stream())
                        .mapToLong(Recorded.Task::start)
                        .min()
                        .orElse(0);
    }

    List<Recorded.Step> mapReduce(Recorded.Step maps, Recorded.Step reduces) {
        long lastMap = maps.tasks().stream().mapToLong(Recorded.Task::end).max().orElse(0);
        return Stream.of(
                        new Recorded.Step(maps.stage().name("map"), maps.tasks()),
                        new Recorded.Step(
                                reduces.stage().name("reduce").kind("reduce"), afterMaps(reduces.tasks(), lastMap, 1)))
                .filter(step -> !step.tasks().isEmpty())
                .toList();
    }

    Imported toScenario() {
        if (jobs.isEmpty()) {
            throw new InputException(
                    idle.isEmpty() && hosts.count() > 0
                            ? "it has hosts but no job, and so no finished task; give it beside a trace, or as --cluster"
                            : "it has no finished task, so there is nothing to plan; give the log of a job that ran");
        }
        if (options.cluster() != null && options.keepsPlacement()) {
            throw new InputException("--keep-placement needs the log's own hosts; leave out --cluster");
        }
        Cluster cluster = options.cluster() != null
                ? options.cluster()
                : options.keepsPlacement() ? hosts.toNamedCluster(this::disk) : hosts.toCluster();
        TaskAmounts amounts = new TaskAmounts(cluster, options, hosts, DATA_SET);
        long origin = jobs.stream().mapToLong(Recorded::submitted).min().orElseThrow();
        UniqueNames names = new UniqueNames();
        List<Job> built = jobs.stream()
                .sorted(Comparator.comparingLong(Recorded::submitted))
                .map(job -> InputException.within("job " + Names.quote(job.name()), () -> {
                    Job.Builder builder = Job.builder()
                            .name(names.of(job.name()))
                            .release(job.submitted() - origin)
                            .stages(job.steps().stream().map(amounts::stage).toList());
                    Optional.ofNullable(job.user()).ifPresent(builder::user);
                    Optional.ofNullable(job.queue()).ifPresent(builder::queue);
                    return builder.build();
                }))
                .toList();
        return new Imported(new Scenario(amounts.withData(), built), summary(amounts, names));
    }

    private List<Tier> disk(long millicores) {
        return options.profiles()
                .server(
                        "disk-box",
                        Map.of(
                                "cores",
                                Amounts.thousandths(millicores).toPlainString(),
                                "reserved",
                                Map.of(),
                                "storage",
                                Map.of("disk", Map.of("profile", "disk", "capacity", "1PB"))))
                .storage();
    }

    private List<String> summary(TaskAmounts amounts, UniqueNames names) {
        List<String> lines = new ArrayList<>();
        long millis = jobs.stream()
                .flatMap(job -> job.steps().stream())
                .flatMap(step -> step.tasks().stream())
                .mapToLong(Recorded.Task::time)
                .sum();
        lines.add("The tasks take " + Amounts.time(millis) + " in all. " + amounts.describe());
        if (options.cluster() == null) {
            lines.add("The cluster is the " + Amounts.count(hosts.count(), "host")
                    + " shown, each as declared or else at its peak of cores and memory.");
        }
        lines.addAll(notes);
        if (!idle.isEmpty()) {
            lines.add("Left out, with no finished task: " + Names.list(idle) + ".");
        }
        tallies.forEach((what, count) -> lines.add(String.format(Locale.ROOT, "%s: %,d.", what, count)));
        names.describe().ifPresent(lines::add);
        return lines;
    }
}
