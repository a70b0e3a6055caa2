package org.slotwise.bench.size;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/** Makes a market's workload ready for sizing, and refuses what would make a fleet look cheaper than it is. */
public final class Preparation {
    private Preparation() {}

    /**
     * Gives deadlines to the jobs that have none, and every periodic job at least two periods.
     *
     * @param deadline on the scenario's clock, or {@link Limits#NONE}
     * @param within counted from each job's release, or {@link Limits#NONE}; without either, a periodic job is due within its period
     */
    public static Market withDeadlines(Market market, long deadline, long within) {
        List<Job> jobs = market.workload().jobs().stream()
                .map(job -> {
                    Job.Builder changed = job.toBuilder();
                    Job.Period period = job.period();
                    long given = Math.min(deadline, Exact.add(job.release(), within));
                    if (job.deadline() == Limits.NONE) {
                        changed.deadline(
                                given == Limits.NONE && period != null && period.every() > 0
                                        ? job.release() + period.every()
                                        : given);
                    }
                    return (period == null
                                    ? changed
                                    : changed.period(new Job.Period(period.every(), Math.max(2, period.times()))))
                            .build();
                })
                .toList();
        return market.with(market.workload().withJobs(jobs), "");
    }

    /** For the tasks that give no memory. */
    public static Market withMemory(Market market, long bytes) {
        return market.with(
                market.workload()
                        .withJobs(market.workload().jobs().stream()
                                .map(job -> job.withStages(stage -> lacksMemory(stage)
                                        ? stage.toBuilder().memory(bytes).build()
                                        : stage))
                                .toList()),
                "Tasks that give no memory are taken to need " + Amounts.size(bytes) + ".");
    }

    /** Every task's times and bytes, and all stored data, grow by that share. */
    public static Market grown(Market market, double growth) {
        return growth == 0
                ? market
                : market.with(
                        scaled(market.workload(), 1 + growth),
                        String.format(
                                Locale.ROOT,
                                "Every task's times and bytes, and all stored data, are %.4g%% more than given.",
                                100 * growth));
    }

    public static Scenario scaled(Scenario scenario, double factor) {
        BigDecimal times = BigDecimal.valueOf(factor);
        LongUnaryOperator scale = amount -> BigDecimal.valueOf(amount)
                .multiply(times)
                .setScale(0, RoundingMode.UP)
                .min(BigDecimal.valueOf(Limits.SUM))
                .longValue();
        Cluster cluster = scenario.cluster();
        List<Job> jobs = scenario.jobs().stream()
                .map(job -> job.withStages(stage -> stage.toBuilder()
                        .work(stage.work().map(scale))
                        .fixed(stage.fixed().map(scale))
                        .input(stage.input().map(scale))
                        .shuffle(stage.shuffle().map(scale))
                        .output(stage.output().map(scale))
                        .build()))
                .toList();
        return new Scenario(
                scenario.seed(),
                new Cluster(
                        cluster.servers(),
                        cluster.network(),
                        cluster.data().stream()
                                .map(set -> new DataSet(
                                        set.name(), scale.applyAsLong(set.size()), set.replication(), set.tier()))
                                .toList()),
                jobs,
                scenario.scheduling());
    }

    private static boolean lacksMemory(Stage stage) {
        return stage.memory() == 0 && stage.millicores() > 0;
    }

    static void requireStated(Market market) {
        for (Offer offer : market.offers()) {
            String missing =
                    offer.type().price() == null ? "price" : offer.type().memory() == Limits.NONE ? "memory" : null;
            if (missing != null) {
                throw new InputException("server " + Names.quote(offer.name()) + " has no '" + missing
                        + "', which size needs; add it, or give --prices");
            }
        }
        Set<String> owned =
                market.offers().stream().filter(Offer::isOwned).map(Offer::name).collect(Collectors.toSet());
        boolean free = market.workload().cluster().network().equals(Network.FREE);
        boolean diskless = market.offers().stream()
                .anyMatch(offer -> offer.type().storage().isEmpty());
        for (Job job : market.workload().jobs()) {
            for (Stage stage : job.stages()) {
                String fault = lacksMemory(stage)
                        ? "it has no 'memory', so any server would seem to do; add it, or give --task-memory"
                        : free
                                        && (stage.input().most()
                                                                + stage.shuffle()
                                                                        .most()
                                                        > 0
                                                || (diskless && stage.output().most() > 0))
                                ? "it moves data, which without rates would seem free; add the cluster's 'network'"
                                : stage.blocks() instanceof Blocks.Listed listed
                                                && listed.replicas().stream()
                                                        .flatMap(List::stream)
                                                        .anyMatch(replica -> !owned.contains(replica.node())
                                                                && !owned.contains(replica.node()
                                                                        .replaceFirst("-\\d+$", "")))
                                        ? "its 'replicas' name nodes that a fleet may not have; give 'replication' instead"
                                        : null;
                if (fault != null) {
                    throw new InputException(fault)
                            .at("job " + Names.quote(job.name()) + ", stage " + Names.quote(stage.name()));
                }
            }
        }
    }

    /** The instance's scenario, with the replicas that its seed placed spelled out. */
    public static Scenario withReplicas(Instance instance) {
        Workload workload = instance.workload();
        Map<String, Job> jobs = new HashMap<>();
        Set<String> placed = new HashSet<>();
        for (int job = 0; job < instance.jobs().count(); job++) {
            Job spec = instance.jobs().spec(job);
            // The copies of a periodic job have replicas of their own, which one list cannot say. Its seed places them
            // as before.
            if (spec.period() != null
                    && spec.stages().stream().anyMatch(stage -> stage.blocks() instanceof Blocks.Replicated)) {
                placed.add(spec.name());
            }
            Map<String, Integer> numbers = IntStream.range(workload.firstStage(job), workload.firstStage(job + 1))
                    .boxed()
                    .collect(Collectors.toMap(stage -> workload.spec(stage).name(), stage -> stage));
            jobs.put(
                    spec.name(),
                    spec.withStages(stage -> stage.blocks() instanceof Blocks.Replicated
                            ? stage.toBuilder()
                                    .blocks(instance.listed(
                                            requireNonNull(numbers.get(stage.name())), (task, places) -> {}))
                                    .build()
                            : stage));
        }
        return placed.isEmpty()
                ? instance.scenario()
                        .withJobs(instance.scenario().jobs().stream()
                                .map(job -> requireNonNull(jobs.get(job.name())))
                                .toList())
                : instance.scenario();
    }
}
