package org.slotwise.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;

/** Simulated tasks a second for the named or the common schedulers, as the best of five runs in one process. Neither reading nor checking is timed. */
public final class SimulationBenchmark {
    private static final int REPEATS = 5;

    private SimulationBenchmark() {}

    public static void main(String[] args) {
        Order order = Order.of(1, Map.of("tasks", "1000000", "nodes", "1000", "load", "0.6"));
        Instance large = ((ClusterProblem) Family.named("deadlines").generate(order)).instance();
        // CloudSim Plus's usual example: independent tasks of 5 to 60 s on 100 nodes of 8 cores.
        Instance plain = new Instance(new Scenario(
                new Cluster(List.of(ServerGroup.builder()
                        .name("n")
                        .count(new Count.Fixed(100))
                        .millicores(8000)
                        .build())),
                List.of(Job.builder()
                        .name("all")
                        .stages(List.of(Stage.builder()
                                .name("s")
                                .work(PerTask.each(new Random(1)
                                        .longs(20_000, 5000, 60_000)
                                        .toArray()))
                                .build()))
                        .build())));
        for (Scheduler scheduler : args.length == 0
                ? Schedulers.common()
                : Arrays.stream(args).map(Schedulers::named).toList()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-20s %,10.0f on 1,000 nodes, %,10.0f on independent tasks%n",
                    scheduler.name(),
                    rate(scheduler, large),
                    rate(scheduler, plain));
        }
    }

    private static double rate(Scheduler scheduler, Instance instance) {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < REPEATS; run++) {
            long began = System.nanoTime();
            if (scheduler.run(instance, Disturbances.NONE, 1, () -> false) instanceof Simulation.Stuck stuck) {
                throw new IllegalStateException(stuck.reason());
            }
            best = Math.min(best, System.nanoTime() - began);
        }
        return instance.workload().taskCount() * 1e9 / best;
    }
}
