package org.slotwise.instances.cluster;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Sheet;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;

/** Jobs and servers as spreadsheets. A column is a key of the scenario, and is read by the same code. */
public final class ClusterTables {
    public static final List<Set<String>> JOB_COLUMNS =
            List.of(Set.of("job", "job name"), Set.of("stage", "tasks", "work", "fixed"));

    private static final Set<String> OF_JOB = Set.of(
            "release", "deadline", "within", "every", "times", "weight", "user", "queue", "storage", "after jobs");
    private static final Set<String> LISTS = Set.of("after", "after jobs", "reads", "requires", "racks", "labels");

    private ClusterTables() {}

    /** A row is a stage. A job's own columns need a value in only one of its rows, and an empty job cell continues the job above. */
    public static List<Job> jobs(Path file) {
        Map<String, Map<String, Object>> jobs = new LinkedHashMap<>();
        Map<String, List<Stage>> stages = new HashMap<>();
        AtomicReference<String> above = new AtomicReference<>("");
        JobFields fields = new JobFields();
        Sheet.read(file, JOB_COLUMNS, row -> {
            String name = row.getOrDefault("job", row.getOrDefault("job name", requireNonNull(above.get())));
            if (row.size() == 1 && (row.containsKey("job") || row.containsKey("job name"))) {
                throw new InputException(
                        "the row has only the name " + Names.quote(name) + "; give its stage, or remove the row");
            }
            above.set(Fields.required(name.isEmpty() ? null : name, "job"));
            Map<String, Object> job = jobs.computeIfAbsent(name, key -> new LinkedHashMap<>(Map.of("name", key)));
            List<Stage> ofJob = stages.computeIfAbsent(name, key -> new ArrayList<>());
            Map<String, Object> stage = new LinkedHashMap<>(Map.of("name", "stage-" + (ofJob.size() + 1)));
            row.forEach((column, cell) -> {
                Object value = valueOf(column, cell);
                if (OF_JOB.contains(column)) {
                    Object earlier = job.put(column.replace(" jobs", ""), value);
                    if (earlier != null && !earlier.equals(value)) {
                        throw new InputException("job " + Names.quote(name) + " has " + column + " " + value
                                + " here and " + earlier + " above; keep one");
                    }
                } else if (!column.startsWith("job") && !Sheet.isForRemarks(column)) {
                    stage.put(column.equals("stage") ? "name" : column, value);
                }
            });
            ofJob.add(Cursor.readTree(stage, fields::stage));
        });
        if (jobs.isEmpty()) {
            throw new InputException("it has no row below its header; add one for each stage").at(file);
        }
        return jobs.entrySet().stream()
                .map(job -> InputException.within(
                        file + ": job " + Names.quote(job.getKey()),
                        () -> Cursor.readTree(
                                job.getValue(), in -> fields.job(in, requireNonNull(stages.get(job.getKey()))))))
                .toList();
    }

    private static Object valueOf(String column, String cell) {
        if (!LISTS.contains(column)) {
            return cell;
        }
        return cell.matches("(?i)-|none")
                ? List.of()
                : Pattern.compile("\\s*[,;|]\\s*").splitAsStream(cell).toList();
    }

    /** A row is a server group. A column of two words is a nested key, as in {@code ssd read} or {@code idle power}. */
    public static Cluster servers(Path file, Profiles profiles) {
        List<ServerGroup> servers = new ArrayList<>();
        Map<String, Object> network = new LinkedHashMap<>();
        Sheet.read(file, List.of(Set.of("server", "name"), Set.of("cores", "profile")), row -> {
            Map<String, Object> server = new LinkedHashMap<>();
            Map<String, Map<String, Object>> nested = new LinkedHashMap<>();
            Map<String, Map<String, Object>> tiers = new LinkedHashMap<>();
            row.forEach((column, cell) -> {
                List<String> words = List.of(column.split("[ .]", 2));
                Optional<String> parent = words.stream()
                        .filter(List.of("count", "reserved", "slots", "power", "purchase", "network")::contains)
                        .findFirst();
                if (Sheet.isForRemarks(column)) {
                    return;
                }
                if (words.size() == 1) {
                    server.put(
                            column.equals("server") ? "name" : column.equals("rack") ? "racks" : column,
                            valueOf(column, cell));
                } else if (parent.isEmpty()) {
                    tiers.computeIfAbsent(words.get(0), tier -> new LinkedHashMap<>())
                            .put(words.get(1), cell);
                } else {
                    nested.computeIfAbsent(parent.get(), key -> new LinkedHashMap<>())
                            .put(words.get(1 - words.indexOf(parent.get())), cell);
                }
            });
            nested.getOrDefault("network", Map.of()).forEach((key, rate) -> {
                if (!rate.equals(network.computeIfAbsent(key, first -> rate))) {
                    throw new InputException(
                            "network " + key + " differs from the rows above; a cluster has one such rate");
                }
            });
            nested.remove("network");
            server.putAll(nested);
            if (!tiers.isEmpty()) {
                server.put("storage", tiers);
            }
            servers.add(
                    Cursor.readTree(server, in -> ServerDraft.read(in, profiles).build()));
        });
        return InputException.within(
                file, () -> new Cluster(servers, Cursor.readTree(network, ClusterFields::network), List.of()));
    }
}
