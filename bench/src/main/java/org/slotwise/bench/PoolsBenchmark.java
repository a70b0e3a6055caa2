package org.slotwise.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

/**
 * What Johnson's order and balanced pools take off the makespan of random job orders. The batches are like those of Verma,
 * Cherkasova and Campbell: 100 jobs with widely spread sizes and task times, on 64 nodes of one map and one reduce slot.
 */
public final class PoolsBenchmark {
    private static final int BATCHES = 10;
    private static final int ORDERS = 20;

    private PoolsBenchmark() {}

    public static void main(String[] args) {
        Cluster cluster = new Cluster(List.of(ServerGroup.builder()
                .name("n")
                .count(new Count.Fixed(64))
                .millicores(2000)
                .slots(Map.of("map", 1, "reduce", 1))
                .build()));
        Map<String, DoubleSummaryStatistics> savings = new LinkedHashMap<>();
        for (int batch = 0; batch < BATCHES; batch++) {
            Random random = new Random(batch);
            List<Job> jobs = IntStream.range(0, 100)
                    .mapToObj(job -> job(job, random))
                    .collect(Collectors.toCollection(ArrayList::new));
            double unordered = IntStream.range(0, ORDERS)
                    .mapToDouble(order -> {
                        Collections.shuffle(jobs, random);
                        return makespan(new Scenario(cluster, jobs), "fifo");
                    })
                    .average()
                    .orElseThrow();
            for (String solver : List.of("johnson", "balanced-pools", "auto")) {
                savings.computeIfAbsent(solver, name -> new DoubleSummaryStatistics())
                        .accept(100 * (1 - makespan(new Scenario(cluster, jobs), solver) / unordered));
            }
        }
        savings.forEach((solver, saved) -> System.out.printf(
                Locale.ROOT,
                "%s: %.1f%% off on average, %.1f%% to %.1f%%%n",
                solver,
                saved.getAverage(),
                saved.getMin(),
                saved.getMax()));
    }

    /** One job in five has tasks that are several times as long. */
    private static Job job(int number, Random random) {
        double scale = random.nextInt(5) == 0 ? random.nextDouble(8, 10) : random.nextDouble(1, 2);
        return Job.builder()
                .name("j" + number)
                .stages(List.of(
                        stage("map", random.nextInt(1, 101), scale * random.nextDouble(10, 100), random),
                        stage("reduce", random.nextInt(1, 51), scale * random.nextDouble(20, 400), random)))
                .build();
    }

    private static Stage stage(String name, int tasks, double seconds, Random random) {
        return Stage.builder()
                .name(name)
                .work(PerTask.each(random.doubles(tasks, 0.9, 1.1)
                        .mapToLong(factor -> Math.round(1000 * seconds * factor))
                        .toArray()))
                .build();
    }

    private static double makespan(Scenario scenario, String solver) {
        return Solvers.solve(
                        new ClusterProblem(scenario, Objective.MAKESPAN),
                        solver,
                        Settings.ofTime(Duration.ofSeconds(1)))
                .value()
                .orElseThrow()
                .doubleValue();
    }
}
