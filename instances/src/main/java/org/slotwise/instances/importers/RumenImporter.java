package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.slotwise.instances.text.Excerpt;
import org.slotwise.model.cluster.scenario.Stage;

/** Traces and topologies of Hadoop's Rumen. */
final class RumenImporter extends LogImporter {
    private static final Set<String> KEYS = Set.of(
            "jobID",
            "user",
            "queue",
            "submitTime",
            "mapTasks",
            "reduceTasks",
            "otherTasks",
            "jobMapMB",
            "jobReduceMB",
            "jobProperties",
            "mapreduce.map.memory.mb",
            "mapreduce.reduce.memory.mb",
            "mapreduce.map.cpu.vcores",
            "mapreduce.reduce.cpu.vcores",
            "attempts",
            "taskStatus",
            "result",
            "hostName",
            "startTime",
            "finishTime",
            "resourceUsageMetrics",
            "cumulativeCpuUsage",
            "hdfsBytesRead",
            "hdfsBytesWritten",
            "mapOutputBytes",
            "reduceShuffleBytes",
            "preferredLocations",
            "layers",
            "name",
            "children");

    private static final Pattern MARK = Pattern.compile("(?s)\\W*\".*(\"(jobID|mapTasks)\"\\s*:|\"<root>\").*");

    @Override
    public String name() {
        return "rumen";
    }

    @Override
    public String description() {
        return "Hadoop Rumen traces and topologies";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return MARK.matcher(head).matches();
    }

    @Override
    void read(List<Path> files, History history) {
        history.readEach(files, KEYS, object -> {
            if (object.has("children")) {
                declare(object, history.hosts());
            } else {
                history.add(job(object, history));
            }
        });
    }

    private static void declare(Excerpt topology, Hosts hosts) {
        for (Excerpt rack : topology.children("children")) {
            for (Excerpt host : rack.children("children")) {
                hosts.declare("/" + rack.required("name") + "/" + host.required("name"), 0, 0, List.of());
            }
        }
    }

    private static Recorded job(Excerpt job, History history) {
        history.tally(
                "Set-up and clean-up tasks left out", job.children("otherTasks").size());
        List<Recorded.Step> steps =
                history.mapReduce(step(job, "map", "jobMapMB", history), step(job, "reduce", "jobReduceMB", history));
        return new Recorded(
                job.required("jobID"),
                History.submitted(job.number("submitTime"), steps),
                job.text("user").orElse(null),
                job.text("queue").orElse(null),
                steps);
    }

    private static Recorded.Step step(Excerpt job, String kind, String memoryKey, History history) {
        Excerpt properties = job.child("jobProperties");
        long container = properties.number("mapreduce." + kind + ".memory.mb");
        long memory = Hosts.mebibytes(container > 0 ? container : job.number(memoryKey));
        long millicores = Hosts.millicores(Math.max(1, properties.number("mapreduce." + kind + ".cpu.vcores")));
        List<Recorded.Task> tasks = new ArrayList<>();
        for (Excerpt task : job.children(kind + "Tasks")) {
            List<Excerpt> attempts = task.children("attempts").stream()
                    .filter(RumenImporter::isTimed)
                    .toList();
            attempts.forEach(attempt -> attempt.text("hostName")
                    .ifPresent(host -> history.hosts()
                            .hold(
                                    host,
                                    attempt.number("startTime"),
                                    attempt.number("finishTime"),
                                    millicores,
                                    memory)));
            Optional<Excerpt> success = attempts.stream()
                    .filter(attempt -> succeeded(attempt, "result"))
                    .reduce((earlier, later) -> later);
            history.tally(
                    "Attempts left out, which failed or were killed",
                    task.children("attempts").size() - (success.isPresent() ? 1 : 0));
            if (success.isPresent()) {
                tasks.add(task(task, success.get()));
            } else if (succeeded(task, "taskStatus") && isTimed(task)) {
                history.tally("Tasks without a recorded attempt, taken at their own times", 1);
                tasks.add(task(task, task));
            } else {
                history.tally("Tasks left out, which never finished", 1);
            }
        }
        return new Recorded.Step(Stage.builder().millicores(millicores).memory(memory), tasks);
    }

    private static boolean succeeded(Excerpt run, String key) {
        return run.text(key).filter("SUCCESS"::equalsIgnoreCase).isPresent();
    }

    private static boolean isTimed(Excerpt run) {
        return run.number("startTime") >= 0 && run.number("finishTime") >= run.number("startTime");
    }

    private static Recorded.Task task(Excerpt task, Excerpt attempt) {
        long cpu = attempt.child("resourceUsageMetrics").number("cumulativeCpuUsage");
        return new Recorded.Task(
                attempt.number("startTime"),
                attempt.number("finishTime"),
                cpu > 0 ? cpu : Recorded.UNKNOWN,
                attempt.number("hdfsBytesRead"),
                attempt.number("reduceShuffleBytes"),
                attempt.number("hdfsBytesWritten") > 0
                        ? attempt.number("hdfsBytesWritten")
                        : attempt.number("mapOutputBytes"),
                task.children("preferredLocations").stream()
                        .map(place -> String.join("/", place.texts("layers")))
                        .toList());
    }
}
