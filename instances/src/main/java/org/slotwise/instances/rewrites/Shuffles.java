package org.slotwise.instances.rewrites;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/** Changes what passes between stages. */
final class Shuffles {
    private static final long COMPRESS_BITS = 200L * 8_000_000;
    private static final long EXPAND_BITS = 500L * 8_000_000;

    private Shuffles() {}

    static Scenario compressed(Scenario scenario, double remaining) {
        Instance instance = new Instance(scenario);
        Workload workload = instance.workload();
        long[] sentByEachTask = new long[workload.stageCount()];
        for (int reader = 0; reader < sentByEachTask.length; reader++) {
            long senders = Arrays.stream(workload.reads(reader))
                    .mapToLong(stage -> workload.spec(stage).tasks())
                    .sum();
            for (int stage : workload.reads(reader)) {
                sentByEachTask[stage] = Exact.add(
                        sentByEachTask[stage],
                        workload.spec(reader)
                                        .shuffle()
                                        .total(workload.spec(reader).tasks())
                                / senders);
            }
        }
        return Rewrite.withStages(instance, number -> {
            Stage stage = workload.spec(number);
            long compressing = Durations.transfer(sentByEachTask[number], COMPRESS_BITS);
            return List.of(stage.toBuilder()
                    .shuffle(stage.shuffle().map(bytes -> (long) Math.ceil(bytes * remaining)))
                    .work(PerTask.of(IntStream.range(0, stage.tasks())
                            .mapToLong(task -> stage.work().get(task)
                                    + compressing
                                    + Durations.transfer(stage.shuffle().get(task), EXPAND_BITS))
                            .toArray()))
                    .build());
        });
    }

    /** By speed, the first task is the largest and is meant for the fastest core. */
    static Scenario repartitioned(Scenario scenario, boolean bySpeed) {
        Instance instance = new Instance(scenario);
        return Rewrite.withStages(instance, number -> {
            Stage stage = instance.workload().spec(number);
            if (stage.shuffle().most() == 0) {
                return List.of(stage);
            }
            double[] weights = bySpeed
                    ? speeds(instance, number)
                    : DoubleStream.generate(() -> 1).limit(stage.tasks()).toArray();
            PerTask shuffle = divided(stage.shuffle(), weights);
            long mostGained = IntStream.range(0, stage.tasks())
                    .mapToLong(task -> shuffle.get(task) - stage.shuffle().get(task))
                    .max()
                    .orElseThrow();
            return List.of(stage.toBuilder()
                    .shuffle(shuffle)
                    .work(divided(stage.work(), weights))
                    .output(divided(stage.output(), weights))
                    .delay(stage.delay()
                            + Durations.transfer(
                                    mostGained, scenario.cluster().network().remote()))
                    .build());
        });
    }

    /** Of the cores that the stage's tasks would get, the fastest first, wave after wave. */
    private static double[] speeds(Instance instance, int number) {
        Stage stage = instance.workload().spec(number);
        Fleet fleet = instance.fleet();
        double[] wave = Arrays.stream(instance.eligibility().groups(number))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        group -> -instance.durations().speed(number, group).approximate()))
                .flatMapToDouble(group -> DoubleStream.generate(
                                () -> instance.durations().speed(number, group).approximate())
                        .limit(Math.min(
                                stage.tasks(),
                                fleet.groupSize(group)
                                        * (fleet.group(group).usableMillicores() / Math.max(1, stage.millicores())))))
                .limit(stage.tasks())
                .toArray();
        return IntStream.range(0, stage.tasks())
                .mapToDouble(task -> wave.length == 0 ? 1 : wave[task % wave.length])
                .toArray();
    }

    /** The sum stays exactly what it was. */
    private static PerTask divided(PerTask amounts, double[] weights) {
        long left = amounts.total(weights.length);
        double weightLeft = Arrays.stream(weights).sum();
        long[] parts = new long[weights.length];
        for (int task = 0; task < parts.length; task++) {
            parts[task] =
                    task == parts.length - 1 ? left : Math.min(left, Math.round(left * weights[task] / weightLeft));
            left -= parts[task];
            weightLeft -= weights[task];
        }
        return PerTask.of(parts);
    }
}
