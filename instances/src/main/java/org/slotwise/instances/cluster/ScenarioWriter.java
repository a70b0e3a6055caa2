package org.slotwise.instances.cluster;

import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Power;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;

/** Writes a scenario as JSON, leaving out what has its default value. Reading it back gives an equal scenario. */
public final class ScenarioWriter {
    private ScenarioWriter() {}

    public static void write(Scenario scenario, Path file) {
        Outputs.write(file, out -> write(scenario, out));
    }

    public static void write(Scenario scenario, OutputStream out) {
        Json.write(new Entries().put("format", FormatVersion.CURRENT).putAll(entries(scenario)), out);
    }

    public static Entries entries(Scenario scenario) {
        return new Entries()
                .putIf(scenario.seed() != Scenario.DEFAULT_SEED, "seed", scenario.seed())
                .put("cluster", cluster(scenario.cluster()))
                .putAny("scheduler", SchedulingFields.write(scenario.scheduling()))
                .put("jobs", scenario.jobs().stream().map(ScenarioWriter::job));
    }

    private static Entries cluster(Cluster cluster) {
        Network network = cluster.network();
        if (network.remote() == Limits.NONE && network.rack() != Limits.NONE) {
            throw new InputException(
                    "a file cannot say that only transfers inside a rack take time; give a remote rate");
        }
        Entries rates = new Entries()
                .putIf(network.rack() != Limits.NONE, "rack", Amounts.rate(network.rack()))
                .putIf(network.remote() != network.rack(), "remote", Amounts.rate(network.remote()));
        return new Entries()
                .putAny("network", rates)
                .putAny(
                        "data",
                        cluster.data().stream().map(ScenarioWriter::dataSet).toList())
                .put("servers", cluster.servers().stream().map(ScenarioWriter::server));
    }

    private static Entries dataSet(DataSet data) {
        return new Entries()
                .put("name", data.name())
                .put("size", Amounts.size(data.size()))
                .put("replication", data.replication())
                .putAny("tier", data.tier());
    }

    private static Entries server(ServerGroup server) {
        Entries tiers = new Entries();
        server.storage()
                .forEach(tier -> tiers.put(
                        tier.name(),
                        new Entries()
                                .putIf(tier.capacity() != Limits.NONE, "capacity", Amounts.size(tier.capacity()))
                                .put("read", Amounts.rate(tier.read()))
                                .put("write", Amounts.rate(tier.write()))));
        Power power = server.power();
        return new Entries()
                .put("name", server.name())
                .putAny("count", count(server.count()))
                .putAny("racks", server.racks())
                .put("cores", Amounts.thousandths(server.millicores()))
                .putIf(server.memory() != Limits.NONE, "memory", Amounts.size(server.memory()))
                .putAny(
                        "reserved",
                        new Entries()
                                .putIf(
                                        server.reservedMillicores() > 0,
                                        "cores",
                                        Amounts.thousandths(server.reservedMillicores()))
                                .putIf(server.reservedMemory() > 0, "memory", Amounts.size(server.reservedMemory())))
                .putIf(
                        !server.speed().equals(Speed.ONE),
                        "speed",
                        server.speed().decimal())
                .putAny("slots", server.slots())
                .putAny("labels", server.labels())
                .putAny("price", server.price())
                .putAny(
                        "power",
                        power == null
                                ? null
                                : new Entries().put("idle", power.idle()).put("busy", power.busy()))
                .putAny("storage", tiers);
    }

    private static @Nullable Object count(Count count) {
        if (count instanceof Count.Range range) {
            return new Entries().put("min", range.least()).put("max", range.most());
        }
        return count instanceof Count.Fixed fixed ? fixed.nodes() : null;
    }

    private static Entries job(Job job) {
        Job.Period period = job.period();
        return new Entries()
                .put("name", job.name())
                .putIf(job.release() > 0, "release", Amounts.thousandths(job.release()))
                .putIf(job.deadline() != Limits.NONE, "deadline", Amounts.thousandths(job.deadline()))
                .putAny("every", period == null ? null : Amounts.thousandths(period.every()))
                .putAny("times", period == null ? null : period.times())
                .putIf(job.weight().compareTo(BigDecimal.ONE) != 0, "weight", job.weight())
                .putAny("user", job.user())
                .putAny("queue", job.queue())
                .putAny("storage", job.storage())
                .putAny("after", job.after())
                .put("stages", job.stages().stream().map(ScenarioWriter::stage));
    }

    private static Entries stage(Stage stage) {
        Entries speeds = new Entries();
        stage.speeds().forEach((group, speed) -> speeds.put(group, speed.decimal()));
        Entries entries = new Entries()
                .put("name", stage.name())
                .putIf(stage.tasks() > 1, "tasks", stage.tasks())
                .putAny("kind", stage.kind())
                .putIf(stage.after() != null, "after", stage.after())
                .putIf(stage.reads() != null, "reads", stage.reads())
                .putIf(stage.delay() > 0, "delay", Amounts.thousandths(stage.delay()))
                .putIf(stage.millicores() != Stage.DEFAULT_MILLICORES, "cores", Amounts.thousandths(stage.millicores()))
                .putIf(stage.memory() > 0, "memory", Amounts.size(stage.memory()))
                .putAny("requires", stage.requires())
                .putAny("speeds", speeds)
                .putAny("work", perTask(stage.work(), Amounts::thousandths))
                .putAny("fixed", perTask(stage.fixed(), Amounts::thousandths))
                .putAny("input", perTask(stage.input(), Amounts::size))
                .putAny("shuffle", perTask(stage.shuffle(), Amounts::size))
                .putAny("output", perTask(stage.output(), Amounts::size))
                .putAny("dataset", stage.dataset());
        if (stage.blocks() instanceof Blocks.Listed listed) {
            return entries.put(
                    "replicas",
                    listed.replicas().stream()
                            .map(replicas -> replicas.stream()
                                    .map(replica ->
                                            replica.node() + (replica.tier() == null ? "" : ":" + replica.tier()))));
        }
        return entries.putAny(
                "replication", stage.blocks() instanceof Blocks.Replicated replicated ? replicated.copies() : null);
    }

    private static @Nullable Object perTask(PerTask amounts, LongFunction<Object> spelling) {
        if (amounts.length().isPresent()) {
            return IntStream.range(0, amounts.length().getAsInt())
                    .mapToLong(amounts::get)
                    .mapToObj(spelling);
        }
        return amounts.most() == 0 ? null : spelling.apply(amounts.most());
    }
}
