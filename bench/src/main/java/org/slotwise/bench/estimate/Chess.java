package org.slotwise.bench.estimate;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.bench.size.Counts;
import org.slotwise.heuristics.engine.Fronts;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.engine.JobBounds;

/**
 * ChEsS (Zacheilas and Kalogeraki, 2016). Each server group is a cluster of its own, at its largest, and is paid for while it
 * has work. NSGA-II assigns whole jobs to them, by the jobs' profiles.
 */
final class Chess {
    private static final long EFFORT = 50_000;

    private static final int MOST_POINTS = 12;

    /** Where there are more jobs, they share genes in turn. */
    private static final int MOST_GENES = 2000;

    private static final double HOUR = 3.6e6;

    private record Point(IntList clusters, double cost, double makespan) {}

    private final Study study;
    private final List<TypeProfile> clusters;
    private final JobGraph jobs;

    /** By cluster and job: the time that it holds the whole cluster, and its least time there. */
    private final double[][] loads;

    private final double[][] spans;
    private final int[] firstCopy;
    private final List<Point> front = new ArrayList<>();

    private Chess(Study study) {
        this.study = study;
        clusters = study.types();
        jobs = clusters.get(0).sample().jobs();
        Function<ToDoubleFunction<JobBounds>, double[][]> table = figure -> clusters.stream()
                .map(cluster -> IntStream.range(0, jobs.count())
                        .mapToDouble(job -> figure.applyAsDouble(cluster.bounds(job, nodes(cluster))))
                        .toArray())
                .toArray(double[][]::new);
        Map<String, Integer> first = new HashMap<>();
        firstCopy = IntStream.range(0, jobs.count())
                .map(job -> first.computeIfAbsent(jobs.spec(job).name(), name -> job))
                .toArray();
        loads = table.apply(JobBounds::load);
        spans = table.apply(JobBounds::lower);
    }

    private int nodes(TypeProfile cluster) {
        return Math.max(1, study.whole().get(cluster.type()));
    }

    /** The copies of a periodic job go together, by the gene of the first. */
    private double[] judge(IntUnaryOperator clusterOf) {
        IntList chosen = IntArrayList.toList(Arrays.stream(firstCopy).map(clusterOf));
        double[] busy = new double[clusters.size()];
        double[] ends = new double[busy.length];
        for (int job = 0; job < jobs.count(); job++) {
            int cluster = chosen.getInt(job);
            busy[cluster] += loads[cluster][job];
            ends[cluster] = Math.max(Math.max(ends[cluster], busy[cluster]), jobs.release(job) + spans[cluster][job]);
        }
        Point point = new Point(
                chosen,
                IntStream.range(0, ends.length)
                        .mapToDouble(c -> ends[c]
                                / HOUR
                                * nodes(clusters.get(c))
                                * clusters.get(c).price())
                        .sum(),
                Arrays.stream(ends).max().orElseThrow());
        Fronts.admit(point, front, Point::cost, Point::makespan, MOST_POINTS);
        return new double[] {point.cost(), point.makespan()};
    }

    private Counts fleet(Point point) {
        return Counts.of(IntStream.range(0, study.market().offers().size())
                .map(type -> point.clusters()
                                .intStream()
                                .anyMatch(c -> clusters.get(c).type() == type)
                        ? study.whole().get(type)
                        : 0));
    }

    /** A label keeps each job on its cluster. */
    private Scenario pinned(Point point) {
        Scenario scenario = study.market().scenario(fleet(point));
        Map<String, String> homes = new HashMap<>();
        IntStream.range(0, jobs.count())
                .forEach(job -> homes.put(
                        jobs.spec(job).name(),
                        "cluster "
                                + clusters.get(point.clusters().getInt(job))
                                        .offer()
                                        .name()));
        BiFunction<List<String>, String, List<String>> with = (labels, label) ->
                Stream.concat(labels.stream(), Stream.of(label)).toList();
        return scenario.withCluster(scenario.cluster()
                        .withServers(scenario.cluster().servers().stream()
                                .map(group -> group.toBuilder()
                                        .labels(with.apply(group.labels(), "cluster " + group.name()))
                                        .build())
                                .toList()))
                .withJobs(scenario.jobs().stream()
                        .map(job -> job.withStages(stage -> stage.toBuilder()
                                .requires(with.apply(stage.requires(), requireNonNull(homes.get(job.name()))))
                                .build()))
                        .toList());
    }

    static Estimator.Estimates estimate(Study study) {
        Chess chess = new Chess(study);
        int count = chess.clusters.size();
        IntStream.range(0, count).forEach(cluster -> chess.judge(job -> cluster));
        int length = Math.min(MOST_GENES, chess.jobs.count());
        Genetic.runPareto(
                length,
                1,
                genes -> chess.judge(job -> Math.min(count - 1, (int) (genes[job % length] * count))),
                Meter.start(Settings.ofEffort(EFFORT + length * 200L)),
                new SplittableRandom(1));
        return new Estimator.Estimates(
                () -> Study.each(
                        chess.front,
                        point -> new Entries()
                                .put(
                                        "jobs by cluster",
                                        IntStream.range(0, count)
                                                .mapToObj(c ->
                                                        point.clusters()
                                                                        .intStream()
                                                                        .filter(own -> own == c)
                                                                        .count() + " "
                                                                + chess.clusters
                                                                        .get(c)
                                                                        .offer()
                                                                        .name())
                                                .collect(Collectors.joining(", ")))
                                .put("cost", Study.money(point.cost()))
                                .put("estimated", Study.seconds(point.makespan()))
                                .put("simulated", study.makespan(chess.pinned(point)))),
                () -> chess.front.stream()
                        .filter(point -> point.makespan() <= study.window())
                        .findFirst()
                        .map(chess::fleet)
                        .orElse(null));
    }
}
