package org.slotwise.instances.generators;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** Gives jobs releases, so that their compute is the asked share of the cluster's, and deadlines of the asked tightness. */
final class Arrivals {
    private final double load;
    private final double tightness;
    private final Cluster cluster;

    /** Cores at speed 1. */
    private final double capacity;

    Arrivals(Order order, Cluster cluster) {
        load = order.knobs().containsKey("load") ? order.real("load") : 1;
        tightness = order.real("tightness");
        this.cluster = cluster;
        capacity = Math.max(
                1,
                cluster.servers().stream()
                        .mapToDouble(server -> server.count().most()
                                * server.usableMillicores()
                                / 1000.0
                                * server.speed().approximate())
                        .sum());
    }

    private static double compute(Stage stage) {
        return (double) (stage.work().total(stage.tasks()) + stage.fixed().total(stage.tasks()));
    }

    /** Poisson arrivals over a span that the load fixes. A periodic job's copies fill that span. */
    List<Job> timed(List<Job> jobs, Dice dice) {
        double span = jobs.stream()
                        .mapToDouble(job -> job.copies()
                                * job.stages().stream()
                                        .mapToDouble(Arrivals::compute)
                                        .sum())
                        .sum()
                / capacity
                / load;
        double[] moments =
                DoubleStream.generate(dice::unit).limit(jobs.size()).sorted().toArray();
        Map<String, Long> due = new HashMap<>();
        return IntStream.range(0, jobs.size())
                .mapToObj(i -> {
                    Job job = jobs.get(i);
                    long period = (long) Math.ceil(span / job.copies());
                    long release = Math.round(period * (moments[i] - moments[0]));
                    Job.Builder timed = job.toBuilder().release(release);
                    if (job.period() != null) {
                        timed.period(new Job.Period(period, job.copies()));
                    }
                    if (tightness > 0) {
                        long from = Math.max(
                                release,
                                job.after().stream()
                                        .mapToLong(name -> due.getOrDefault(name, 0L))
                                        .max()
                                        .orElse(0));
                        due.put(job.name(), from + Math.round(alone(job) / tightness));
                        timed.deadline(due.getOrDefault(job.name(), 0L));
                    }
                    return timed.build();
                })
                .toList();
    }

    /** About how long the job takes with the cluster to itself, stage after stage. */
    private double alone(Job job) {
        long slowest = cluster.servers().stream()
                .flatMap(server -> server.storage().stream().limit(1))
                .mapToLong(Tier::write)
                .min()
                .orElse(cluster.network().remote());
        return job.stages().stream()
                .mapToDouble(stage -> {
                    double moving = (double) (Durations.transfer(
                                    stage.input().most() + stage.output().most(), slowest)
                            + Durations.transfer(
                                    stage.shuffle().most(), cluster.network().remote()));
                    return Math.max(
                            (double) (stage.work().most() + stage.fixed().most()) + moving,
                            (compute(stage) + moving * stage.tasks()) / capacity);
                })
                .sum();
    }
}
