package org.slotwise.bench.estimate;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.slotwise.bench.size.Preparation;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/**
 * CRESP (Chen, Powers, Guo and Tian, 2014). Small simulated runs on each type, with parts of the input f and with m map and r
 * reduce slots, fit T = β₀ + β₁ f/m + β₂ f/r + β₃ f; the formula then chooses the nodes.
 */
final class Cresp {
    private static final double[] PARTS = {0.25, 0.5};
    private static final int[] NODES = {1, 2, 4};
    private static final double HOUR = 3600;
    private static final int ENOUGH_TASKS = 5000;
    private static final int ENOUGH_JOBS = 100;

    private record Option(TypeProfile type, int nodes, double seconds) {
        double cost() {
            return nodes * type.price() * seconds / HOUR;
        }
    }

    /** A small run, with so many slots on each node. */
    private record Probe(double part, int nodes, int maps, int reduces) {}

    private Cresp() {}

    private static double[] terms(double part, double maps, double reduces) {
        return new double[] {1, part / maps, part / reduces, part};
    }

    private static int slots(TypeProfile type) {
        return (int) Math.max(1, type.offer().type().usableMillicores() / Stage.DEFAULT_MILLICORES);
    }

    /** The jobs of the small runs, all released at once: every one, or of a large workload every few. */
    private static List<Job> sampledJobs(Scenario whole) {
        List<Job> jobs = whole.jobs();
        long stride = Math.max(1, Math.min(whole.taskCount() / ENOUGH_TASKS, jobs.size() / ENOUGH_JOBS));
        List<Job> kept = IntStream.range(0, jobs.size())
                .filter(i -> i % stride == 0)
                .mapToObj(jobs::get)
                .toList();
        Set<String> names = kept.stream().map(Job::name).collect(Collectors.toSet());
        return kept.stream()
                .map(job -> job.toBuilder()
                        .release(0)
                        .after(job.after().stream()
                                .filter(name -> stride == 1 || names.contains(name))
                                .toList())
                        .build())
                .toList();
    }

    private static double work(List<Job> jobs) {
        return jobs.stream()
                .mapToDouble(job -> job.copies()
                        * job.stages().stream()
                                .mapToDouble(stage -> (double) stage.tasks()
                                        + stage.work().total(stage.tasks())
                                        + stage.fixed().total(stage.tasks()))
                                .sum())
                .sum();
    }

    /** With no limit on storage, which a small cluster would lack. */
    private static Scenario sample(Study study, TypeProfile type, Probe probe) {
        ServerGroup server = type.offer().type();
        Scenario one = study.market().scenario(study.only(type.type(), probe.nodes()));
        List<ServerGroup> servers = one.cluster().servers().stream()
                .map(group -> !group.name().equals(server.name())
                        ? group
                        : group.toBuilder()
                                .slots(Map.of("map", probe.maps(), "reduce", probe.reduces()))
                                .storage(server.storage().stream()
                                        .map(tier -> new Tier(tier.name(), Limits.NONE, tier.read(), tier.write()))
                                        .toList())
                                .build())
                .toList();
        return Preparation.scaled(
                new Scenario(one.seed(), one.cluster().withServers(servers), sampledJobs(one)), probe.part());
    }

    private static List<Option> options(Study study, TypeProfile type) {
        List<double[]> rows = new ArrayList<>();
        DoubleArrayList times = new DoubleArrayList();
        Scenario whole = study.market().workload();
        double sampled = work(sampledJobs(whole)) / work(whole.jobs());
        int all = slots(type);
        int half = Math.max(1, all / 2);
        List<Probe> probes = Arrays.stream(PARTS)
                .boxed()
                .flatMap(part -> Arrays.stream(NODES)
                        .boxed()
                        .flatMap(nodes -> Stream.of(
                                new Probe(part, nodes, all, all),
                                new Probe(part, nodes, half, all),
                                new Probe(part, nodes, all, half))))
                .toList();
        List<Optional<BigDecimal>> seconds =
                Study.each(probes, probe -> Optional.ofNullable(study.makespan(sample(study, type, probe))));
        for (int i = 0; i < probes.size(); i++) {
            Probe probe = probes.get(i);
            seconds.get(i).ifPresent(time -> {
                rows.add(terms(
                        sampled * probe.part(),
                        (double) probe.nodes() * probe.maps(),
                        (double) probe.nodes() * probe.reduces()));
                times.add(time.doubleValue());
            });
        }
        if (rows.isEmpty()) {
            return List.of();
        }
        RealVector betas = new SingularValueDecomposition(new Array2DRowRealMatrix(rows.toArray(double[][]::new)))
                .getSolver()
                .solve(new ArrayRealVector(times.toDoubleArray()));
        return IntStream.rangeClosed(1, type.offer().most())
                .mapToObj(nodes -> new Option(
                        type,
                        nodes,
                        Math.max(
                                0.001,
                                betas.dotProduct(
                                        new ArrayRealVector(terms(1, (double) nodes * all, (double) nodes * all))))))
                .toList();
    }

    static Estimator.Estimates estimate(Study study) {
        BigDecimal budget = study.budget();
        Comparator<Option> preference = budget != null
                ? Comparator.comparingDouble(Option::seconds)
                : Comparator.comparingDouble(
                        option -> option.nodes() * option.type().price());
        Predicate<Option> allowed = option ->
                budget != null ? option.cost() <= budget.doubleValue() : 1000 * option.seconds() <= study.window();
        List<Option> best = study.types().stream()
                .flatMap(type -> options(study, type).stream().filter(allowed).min(preference).stream())
                .sorted(preference)
                .toList();
        return study.beside(best.stream()
                .map(option -> new Study.Purchase(
                        option.type().type(),
                        option.nodes(),
                        new Entries()
                                .put("cost", Study.money(option.cost()))
                                .put("estimated", Study.seconds(1000 * option.seconds()))))
                .toList());
    }
}
