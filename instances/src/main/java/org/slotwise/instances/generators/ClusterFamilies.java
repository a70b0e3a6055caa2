package org.slotwise.instances.generators;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Power;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** The families of scenarios. */
final class ClusterFamilies {
    /** In place of a load, which one job does not have. */
    private static final double ONE_JOB = 0;

    static final List<Family> ALL = List.of(
            workload(
                    "facebook",
                    "MapReduce jobs with a heavy tail: most are tiny, and a few hold most tasks",
                    0.8,
                    0,
                    JobShapes::facebook),
            workload("tagged", "WordCount, Grep and TeraSort, tagged ram, ssd or disk", 4, 0, JobShapes::tagged),
            workload("deadlines", "Jobs of unlike weights, each with a deadline", 1, 0.4, JobShapes::weighted),
            workload("periodic", "Jobs that repeat, each due within its period", 0.6, 0.4, JobShapes::periodic),
            workload("pipelines", "Jobs that are graphs of stages, some after others", 4, 0, JobShapes::pipeline),
            workload("one-stage", "One job of one stage, which has all the tasks", ONE_JOB, 0, JobShapes::oneStage),
            workload("one-task-jobs", "Every task is a job of its own", 4, 0, JobShapes::oneTask),
            workload("chain", "One job: a long chain of stages of one to three tasks", ONE_JOB, 0, JobShapes::chain),
            workload(
                    "memory-bound",
                    "MapReduce jobs whose tasks fill memory before cores, each stage by another amount",
                    1,
                    0,
                    JobShapes::memoryBound),
            new Family(
                    "planted",
                    ClusterProblem.KIND,
                    "Cut from a perfect schedule, so that the least makespan is 600 s",
                    List.of(Knob.tasks(200), nodes(), heterogeneity()),
                    (order, dice) -> problem(Planted.scenario(order, dice))),
            new Family(
                    "fitted",
                    ClusterProblem.KIND,
                    "Jobs and gaps drawn from the scenario in --from, with times varied",
                    List.of(
                            Knob.tasks(10_000),
                            new Knob.Amount("load", "1.0", 0.001, 1e6),
                            new Knob.Amount("skew", "0.1", 0, 3)),
                    (order, dice) -> problem(fitted(order, dice))));

    private static final long GIB = 1L << 30;

    private ClusterFamilies() {}

    private static Knob nodes() {
        return new Knob.Amount("nodes", "12", 1, Limits.NODES);
    }

    private static Knob heterogeneity() {
        return new Knob.Amount("heterogeneity", "0.5", 0, 10);
    }

    private static ClusterProblem problem(Scenario scenario) {
        return new ClusterProblem(scenario, Objective.MAKESPAN);
    }

    private static Family workload(
            String name, String description, double load, double tightness, Function<JobShapes, Job.Builder> shape) {
        List<Knob> knobs = Stream.of(
                        Knob.tasks(2000),
                        nodes(),
                        heterogeneity(),
                        new Knob.Amount("skew", "0.3", 0, 3),
                        new Knob.Amount("load", Double.toString(load), 0.001, 1e6),
                        new Knob.Amount("tightness", Double.toString(tightness), 0, 1))
                .filter(knob -> load != ONE_JOB || !knob.name().equals("load"))
                .toList();
        return new Family(name, ClusterProblem.KIND, description, knobs, (order, dice) -> {
            Cluster cluster = order.cluster() != null ? order.cluster() : cluster(order);
            JobShapes shapes = new JobShapes(order, dice, cluster);
            List<Job> jobs = new ArrayList<>();
            while (shapes.hasRoom()) {
                jobs.add(shape.apply(shapes).build());
            }
            return problem(
                    new Scenario(order.seed(), shapes.cluster(), new Arrivals(order, cluster).timed(jobs, dice)));
        });
    }

    /** Up to three kinds of server, whose speeds are a factor of 1 + heterogeneity apart. Faster ones cost more for their speed. */
    private static Cluster cluster(Order order) {
        int nodes = order.whole("nodes");
        List<String> racks = IntStream.rangeClosed(1, Math.max(2, nodes / 40))
                .mapToObj(rack -> "r" + rack)
                .toList();
        List<String> names = List.of("usual", "fast", "slow");
        double step = 1 + order.real("heterogeneity");
        double[] speeds = {1, step, 1 / step};
        Function<Double, BigDecimal> rounded = value -> Amounts.plain(BigDecimal.valueOf(Math.round(1000 * value), 3));
        List<Tier> tiers = List.of(tier("disk", 1), tier("ssd", 4), tier("ram", 12));
        return new Cluster(
                IntStream.range(0, Math.min(nodes, 3))
                        .mapToObj(kind -> ServerGroup.builder()
                                .name(names.get(kind))
                                .count(new Count.Fixed((nodes + 2 - kind) / 3))
                                .racks(racks)
                                .millicores(8000)
                                .memory(32 * GIB)
                                .speed(Speed.of(rounded.apply(speeds[kind])))
                                .price(rounded.apply(0.4 * StrictMath.pow(speeds[kind], 1.3)))
                                .power(new Power(
                                        BigDecimal.valueOf(90),
                                        rounded.apply(90 + 150 * StrictMath.sqrt(speeds[kind]))))
                                .storage(tiers)
                                .build())
                        .toList(),
                new Network(400_000_000, 160_000_000),
                List.of());
    }

    private static Tier tier(String name, int speed) {
        return new Tier(name, Limits.NONE, speed * 200_000_000L, speed * 160_000_000L);
    }

    /** Whole jobs, so the last may pass the number of tasks. A job keeps its time to its deadline, but follows no other. */
    private static Scenario fitted(Order order, Dice dice) {
        Scenario source = order.source();
        if (source == null || source.jobs().isEmpty()) {
            throw new InputException("the family fitted needs a scenario with jobs; give one with --from");
        }
        long[] releases =
                source.jobs().stream().mapToLong(Job::release).sorted().toArray();
        List<Job> jobs = new ArrayList<>();
        double clock = 0;
        for (long tasks = 0;
                tasks < order.tasks();
                tasks = Limits.tasks(tasks + jobs.get(jobs.size() - 1).taskCount())) {
            Job model = dice.oneOf(source.jobs());
            long release = Math.round(clock);
            jobs.add(model.toBuilder()
                    .name("job-" + (jobs.size() + 1))
                    .after(List.of())
                    .release(release)
                    .deadline(
                            model.deadline() == Limits.NONE
                                    ? Limits.NONE
                                    : release + model.deadline() - model.release())
                    .stages(model.stages().stream()
                            .map(stage -> varied(stage, order.real("skew"), dice))
                            .toList())
                    .build());
            int gap = dice.below(Math.max(1, releases.length - 1));
            clock += (releases[Math.min(gap + 1, releases.length - 1)] - releases[gap]) / order.real("load");
        }
        return new Scenario(
                order.seed(),
                order.cluster() != null ? source.withCluster(order.cluster()).cluster() : source.cluster(),
                jobs,
                source.scheduling());
    }

    private static Stage varied(Stage stage, double skew, Dice dice) {
        Stage.Builder varied = stage.toBuilder()
                .work(PerTask.of(IntStream.range(0, stage.tasks())
                        .mapToLong(task -> Math.round(stage.work().get(task) * dice.factor(skew)))
                        .toArray()));
        return (stage.blocks() instanceof Blocks.Listed listed
                        ? varied.blocks(new Blocks.Replicated(
                                Math.max(1, listed.replicas().get(0).size())))
                        : varied)
                .build();
    }
}
