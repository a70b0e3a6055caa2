package org.slotwise.instances.generators;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** Draws jobs, without their times of arrival, until they have just the number of tasks that was asked for. */
final class JobShapes {
    private static final long BLOCK = 128L << 20;
    private static final long MIB = 1L << 20;
    private static final long GIB = 1L << 30;
    private static final String DATA = "input";

    /** Seconds of compute for a block, and the parts of its bytes that are shuffled and kept. The figures are illustrative. */
    private record Program(String name, double seconds, double shuffled, double kept) {}

    private static final List<Program> PROGRAMS = List.of(
            new Program("wordcount", 20, 0.1, 0.02),
            new Program("grep", 4, 0.001, 0.001),
            new Program("terasort", 8, 1, 1));

    private final Dice dice;
    private final Cluster cluster;
    private final double skew;
    private final int total;
    private final List<String> tiers;
    private int left;
    private int jobs;
    private int mostMaps;

    JobShapes(Order order, Dice dice, Cluster cluster) {
        this.dice = dice;
        this.cluster = cluster;
        skew = order.real("skew");
        total = order.tasks();
        left = total;
        tiers = cluster.servers().stream()
                .flatMap(server -> server.storage().stream())
                .map(Tier::name)
                .distinct()
                .toList();
    }

    boolean hasRoom() {
        return left > 0;
    }

    /** The cluster, storing as much input as the largest job reads. */
    Cluster cluster() {
        return tiers.isEmpty() ? cluster : cluster.storing(DATA, mostMaps * BLOCK, 3);
    }

    private int take(double wanted) {
        int taken = (int) Math.max(1, Math.min(left, wanted));
        left -= taken;
        return taken;
    }

    /** Of a size that leaves even a small instance several jobs. */
    private double moderate() {
        return dice.uniform(1, Math.max(3, Math.min(120, total / 3.0)));
    }

    private Job.Builder job(String kind, List<Stage> stages) {
        jobs++;
        return Job.builder()
                .name(kind + "-" + jobs)
                .user("user-" + dice.between(1, 5))
                .stages(stages);
    }

    private Stage.Builder stage(String name, int tasks, double seconds) {
        return Stage.builder()
                .name(name)
                .tasks(tasks)
                .memory(GIB * dice.between(1, 3))
                .fixed(PerTask.all(1000))
                .work(PerTask.of(IntStream.range(0, tasks)
                        .mapToLong(task -> Math.round(1000 * seconds * dice.factor(skew)))
                        .toArray()));
    }

    private Stage.Builder reading(Stage.Builder stage, int tasks) {
        mostMaps = Math.max(mostMaps, tasks);
        stage.input(PerTask.all(BLOCK));
        return tiers.isEmpty() ? stage : stage.dataset(DATA).blocks(new Blocks.Replicated(3));
    }

    private List<Stage> mapReduce(double size, Program program) {
        int maps = take(size);
        Stage map = reading(stage("map", maps, program.seconds()), maps)
                .output(PerTask.all((long) (BLOCK * (program.shuffled() > 0 ? program.shuffled() : program.kept()))))
                .build();
        if (left == 0 || program.shuffled() == 0) {
            return List.of(map);
        }
        int reduces = take(maps * (0.05 + 0.2 * program.shuffled()));
        double blocks = (double) maps / reduces;
        return List.of(
                map,
                stage("reduce", reduces, 2 + program.seconds() * program.shuffled() * blocks)
                        .shuffle(PerTask.all((long) (BLOCK * program.shuffled() * blocks)))
                        .output(PerTask.all((long) (BLOCK * program.kept() * blocks)))
                        .build());
    }

    private Program any(double mapOnly) {
        return new Program(
                "job",
                15 * dice.factor(0.6),
                dice.unit() < mapOnly ? 0 : dice.uniform(0.02, 0.6),
                dice.uniform(0.01, 0.2));
    }

    /** Pareto sizes: about two thirds of the jobs have at most four maps. */
    Job.Builder facebook() {
        return job(
                "job",
                mapReduce(Math.min(Math.max(2, total / 5.0), StrictMath.exp(dice.exponential() / 0.7)), any(0.5)));
    }

    Job.Builder tagged() {
        Program program = dice.oneOf(PROGRAMS);
        Job.Builder job = job(program.name(), mapReduce(Math.min(moderate(), dice.uniform(4, 40)), program));
        return tiers.isEmpty() ? job : job.storage(dice.oneOf(tiers));
    }

    Job.Builder weighted() {
        return job("job", mapReduce(moderate(), any(0.1))).weight(BigDecimal.valueOf(dice.between(1, 3)));
    }

    /** Its period is set with the arrivals. */
    Job.Builder periodic() {
        int copies = Math.min(left, 2 << dice.below(3));
        int before = left;
        left /= copies;
        int share = left;
        List<Stage> stages = mapReduce(moderate() / 2, any(0.1));
        left = before - copies * (share - left);
        return job("job", stages).period(new Job.Period(0, copies));
    }

    Job.Builder pipeline() {
        List<Stage> stages = new ArrayList<>();
        for (long count = dice.between(3, 8); stages.size() < count && left > 0; ) {
            int tasks = take(moderate() / 3);
            Stage.Builder stage =
                    stage("s" + stages.size(), tasks, 15 * dice.factor(0.6)).output(PerTask.all(BLOCK / 8));
            List<String> parents = stages.size() < 2 && (stages.isEmpty() || dice.unit() < 0.5)
                    ? List.of()
                    : Stream.of(
                                    stages.get(stages.size() - 1 - dice.below(Math.min(2, stages.size()))),
                                    dice.oneOf(stages))
                            .map(Stage::name)
                            .distinct()
                            .toList();
            stages.add((parents.isEmpty() ? reading(stage, tasks) : stage.shuffle(PerTask.all(BLOCK / 8)))
                    .after(parents)
                    .build());
        }
        boolean follows = jobs > 0 && dice.unit() < 0.25;
        return job("pipeline", stages)
                .after(follows ? List.of("pipeline-" + (jobs - 1 - dice.below(Math.min(3, jobs - 1)))) : List.of());
    }

    Job.Builder oneStage() {
        return job("job", mapReduce(left, any(1)));
    }

    Job.Builder oneTask() {
        return job("job", mapReduce(1, any(1)));
    }

    Job.Builder chain() {
        List<Stage> stages = new ArrayList<>();
        while (left > 0) {
            stages.add(stage("s" + stages.size(), take((double) dice.between(1, 3)), 15)
                    .shuffle(PerTask.all(stages.isEmpty() ? 0 : BLOCK / 8))
                    .build());
        }
        return job("chain", stages);
    }

    /** From a twelfth to three quarters of the largest node's memory. */
    Job.Builder memoryBound() {
        long most = Math.min(
                        1024 * GIB,
                        cluster.servers().stream()
                                .mapToLong(ServerGroup::usableMemory)
                                .max()
                                .orElse(GIB))
                / MIB;
        return job(
                "job",
                mapReduce(moderate(), any(0.1)).stream()
                        .map(stage -> stage.toBuilder()
                                .memory(MIB * dice.between(most / 12, most * 3 / 4))
                                .build())
                        .toList());
    }
}
