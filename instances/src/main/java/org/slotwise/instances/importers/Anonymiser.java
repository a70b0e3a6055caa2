package org.slotwise.instances.importers;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;

/** Replaces every name that a user chose by a numbered one. The scenario plans just as before. */
public final class Anonymiser {
    private final Map<String, Map<String, String>> given = new HashMap<>();
    private final Map<String, String> nodes = new HashMap<>();

    private Anonymiser() {}

    public static Scenario of(Scenario scenario) {
        Anonymiser names = new Anonymiser();
        Cluster cluster = scenario.cluster();
        scenario.jobs().forEach(job -> names.alias("job", job.name()));
        Cluster renamed = new Cluster(
                cluster.servers().stream().map(names::server).toList(),
                cluster.network(),
                cluster.data().stream()
                        .map(set ->
                                new DataSet(names.alias("data", set.name()), set.size(), set.replication(), set.tier()))
                        .toList());
        return new Scenario(
                scenario.seed(),
                renamed,
                scenario.jobs().stream().map(names::job).toList(),
                names.scheduling(scenario.scheduling()));
    }

    private String alias(String kind, String name) {
        Map<String, String> known = given.computeIfAbsent(kind, key -> new HashMap<>());
        return known.computeIfAbsent(name, key -> kind + (known.size() + 1));
    }

    private List<String> aliases(String kind, List<String> names) {
        return names.stream().map(name -> alias(kind, name)).toList();
    }

    private ServerGroup server(ServerGroup server) {
        String name = alias("server", server.name());
        nodes.put(server.name(), name);
        IntStream.rangeClosed(1, server.count().most())
                .forEach(node -> nodes.putIfAbsent(server.name() + "-" + node, name + "-" + node));
        return server.toBuilder()
                .name(name)
                .racks(aliases("rack", server.racks()))
                .labels(aliases("label", server.labels()))
                .build();
    }

    private Job job(Job job) {
        given.remove("stage");
        job.stages().forEach(stage -> alias("stage", stage.name()));
        Job.Builder renamed = job.toBuilder()
                .name(alias("job", job.name()))
                .stages(job.stages().stream().map(this::stage).toList())
                .after(job.after().stream()
                        .map(name -> given.getOrDefault("job", Map.of()).containsKey(name) || !name.contains("#")
                                ? alias("job", name)
                                : alias("job", name.substring(0, name.lastIndexOf('#')))
                                        + name.substring(name.lastIndexOf('#')))
                        .toList());
        Optional.ofNullable(job.user()).ifPresent(user -> renamed.user(alias("user", user)));
        Optional.ofNullable(job.queue()).ifPresent(queue -> renamed.queue(path(queue)));
        return renamed.build();
    }

    private Stage stage(Stage stage) {
        Stage.Builder renamed = stage.toBuilder()
                .name(alias("stage", stage.name()))
                .requires(aliases("label", stage.requires()))
                .speeds(stage.speeds().entrySet().stream()
                        .collect(Collectors.toMap(speed -> alias("server", speed.getKey()), Map.Entry::getValue)));
        Optional.ofNullable(stage.after()).ifPresent(names -> renamed.after(aliases("stage", names)));
        Optional.ofNullable(stage.reads()).ifPresent(names -> renamed.reads(aliases("stage", names)));
        Optional.ofNullable(stage.dataset()).ifPresent(name -> renamed.dataset(alias("data", name)));
        if (stage.blocks() instanceof Blocks.Listed listed) {
            renamed.blocks(new Blocks.Listed(listed.replicas().stream()
                    .map(replicas -> replicas.stream()
                            .map(replica ->
                                    new Blocks.Replica(nodes.getOrDefault(replica.node(), "unknown"), replica.tier()))
                            .toList())
                    .toList()));
        }
        return renamed.build();
    }

    /** The names that mean something to a scheduler stay. */
    private String path(String queue) {
        return Arrays.stream(queue.split("\\.", -1))
                .map(name -> name.matches("root|default") ? name : alias("queue", name))
                .collect(Collectors.joining("."));
    }

    private Scheduling scheduling(Scheduling own) {
        return new Scheduling(
                own.name(),
                own.parts(),
                own.settings(),
                queues(own.queues()),
                own.defaultQueue() == null ? null : path(own.defaultQueue()));
    }

    private List<JobQueue> queues(List<JobQueue> queues) {
        return queues.stream()
                .map(one -> new JobQueue(
                        path(one.name()),
                        one.weight(),
                        one.min(),
                        one.max(),
                        one.policy(),
                        one.jobs(),
                        one.userShare(),
                        one.userFactor(),
                        one.minTimeout(),
                        one.fairTimeout(),
                        queues(one.queues())))
                .toList();
    }
}
