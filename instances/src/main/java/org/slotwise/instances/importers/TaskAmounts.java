package org.slotwise.instances.importers;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/**
 * Splits recorded times into a scenario's terms. A recorded time includes the task's I/O. So bytes are written only
 * for a cluster that charges time for them, and then that time, at its best rates, comes out of {@code fixed}.
 */
final class TaskAmounts {
    private final Cluster cluster;
    private final ImportOptions options;
    private final Hosts hosts;
    private final String dataSet;
    private final boolean charged;
    private final boolean stored;
    private final long readRate;
    private final long writeRate;
    private long largestInput;

    TaskAmounts(Cluster cluster, ImportOptions options, Hosts hosts, String dataSet) {
        this.cluster = cluster;
        this.options = options;
        this.hosts = hosts;
        this.dataSet = dataSet;
        List<Tier> tiers = cluster.servers().stream()
                .flatMap(server -> server.storage().stream().limit(1))
                .toList();
        charged = !tiers.isEmpty() || !cluster.network().equals(Network.FREE);
        stored = !tiers.isEmpty() && options.bytes().replication() > 0;
        long remote = cluster.network().remote();
        readRate = stored ? tiers.stream().mapToLong(Tier::read).max().orElseThrow() : remote;
        writeRate = tiers.stream().mapToLong(Tier::write).max().orElse(remote);
    }

    Stage stage(Recorded.Step step) {
        List<Recorded.Task> tasks = step.tasks();
        Function<ToLongFunction<Recorded.Task>, PerTask> each =
                amount -> PerTask.of(tasks.stream().mapToLong(amount).toArray());
        Stage.Builder stage = step.stage()
                .tasks(tasks.size())
                .work(each.apply(Recorded.Task::cpu))
                .fixed(each.apply(task -> Math.max(0, task.time() - task.cpu() - transfers(task))));
        if (!charged) {
            return stage.build();
        }
        PerTask input = each.apply(Recorded.Task::input);
        if (stored && input.most() > 0) {
            largestInput = Math.max(largestInput, input.total(tasks.size()));
            boolean listed = options.keepsPlacement()
                    && tasks.stream().anyMatch(task -> !task.blocks().isEmpty());
            stage.dataset(dataSet)
                    .blocks(
                            listed
                                    ? new Blocks.Listed(
                                            tasks.stream().map(this::replicas).toList())
                                    : new Blocks.Replicated(options.bytes().replication()));
        }
        return stage.input(input)
                .shuffle(each.apply(Recorded.Task::shuffle))
                .output(each.apply(Recorded.Task::output))
                .build();
    }

    private List<Blocks.Replica> replicas(Recorded.Task task) {
        return task.blocks().stream()
                .map(Hosts::nameOf)
                .filter(hosts::has)
                .distinct()
                .map(host -> new Blocks.Replica(host, null))
                .toList();
    }

    private long transfers(Recorded.Task task) {
        return Durations.transfer(task.input(), readRate)
                + Durations.transfer(task.shuffle(), cluster.network().rack())
                + Durations.transfer(task.output(), writeRate);
    }

    /** The cluster, with the data that all stages read. */
    Cluster withData() {
        return largestInput == 0
                ? cluster
                : cluster.storing(dataSet, largestInput, options.bytes().replication());
    }

    String describe() {
        return charged
                ? "Their bytes take what the cluster's rates say, and that much is taken out of their fixed time."
                : "That includes their I/O, so no bytes are written.";
    }
}
