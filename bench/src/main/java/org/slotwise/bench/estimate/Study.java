package org.slotwise.bench.estimate;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.size.Counts;
import org.slotwise.bench.size.Market;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.bound.Obstacles;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobCopy;
import org.slotwise.model.cluster.plan.Checker;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.solve.Answer;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;

/**
 * What an estimator is asked about.
 *
 * @param scheduler simulates the answers
 * @param scale for {@code scaling}: how many times the largest input to predict
 * @param budget for {@code cresp}: the most to spend on the whole run
 * @param hourly for {@code price-timetable}: by server type, its price in each hour of the day
 */
public record Study(
        Market market,
        Scheduler scheduler,
        double scale,
        @Nullable BigDecimal budget,
        Map<String, List<BigDecimal>> hourly) {
    private static final int TYPES_TRIED = 8;

    public static Study of(Market market) {
        return new Study(market, Schedulers.of(market.workload()), 2, null, Map.of());
    }

    /** The scenario's own cluster, with the most of each range. */
    Counts whole() {
        return Counts.of(market.offers().stream()
                .mapToInt(offer ->
                        Math.min(offer.most(), Limits.NODES / market.offers().size())));
    }

    /** So many nodes of one type, and no other. */
    Counts only(int type, int nodes) {
        return Counts.of(IntStream.range(0, market.offers().size()).map(other -> other == type ? nodes : 0));
    }

    /** The types that allow every stage, the cheapest for their work first; only the first few. */
    List<TypeProfile> types() {
        Instance sample = market.sample();
        List<TypeProfile> types = IntStream.range(0, market.offers().size())
                .mapToObj(type -> new TypeProfile(sample, type, market.offers().get(type)))
                .filter(TypeProfile::runsAll)
                .sorted(Comparator.comparingDouble(type -> type.nodeTime() * (type.price() + 1e-12)))
                .limit(TYPES_TRIED)
                .toList();
        if (types.isEmpty()) {
            throw new InputException(
                    "no one type of server can run every stage, which this method needs; use 'size' without --method");
        }
        return types;
    }

    /** Each job's end in a checked run, or nothing if the run cannot be made. */
    Optional<long[]> ends(Scenario scenario) {
        Instance instance = new Instance(scenario);
        if (Obstacles.find(instance).isEmpty()
                && scheduler.run(instance, Disturbances.NONE, 1, () -> false) instanceof Simulation.Done done) {
            Answer.requireNone(Checker.check(done.plan()));
            return Optional.of(done.plan().jobEnds());
        }
        return Optional.empty();
    }

    /** In seconds; null if the run cannot be made. */
    @Nullable
    BigDecimal makespan(Scenario scenario) {
        return ends(scenario)
                .map(ends -> Amounts.thousandths(Arrays.stream(ends).max().orElse(0)))
                .orElse(null);
    }

    /** For work that simulates each of them, on all cores. */
    static <T, R> List<R> each(List<T> items, Function<T, R> work) {
        return Crew.map(
                items.size(), Runtime.getRuntime().availableProcessors(), () -> false, i -> work.apply(items.get(i)));
    }

    /** So many nodes of one type, with a formula's own columns. */
    record Purchase(int type, int nodes, Entries columns) {}

    /** A row for each, beside its simulated time. The first is the fleet to buy. */
    Estimator.Estimates beside(List<Purchase> best) {
        return new Estimator.Estimates(
                () -> each(
                        best,
                        one -> new Entries()
                                .put("type", market.offers().get(one.type()).name())
                                .put("nodes", one.nodes())
                                .putAll(one.columns())
                                .put("simulated", makespan(market.scenario(only(one.type(), one.nodes()))))),
                () -> best.isEmpty()
                        ? null
                        : only(best.get(0).type(), best.get(0).nodes()));
    }

    /** The job by itself from time 0, without its queue's limits. */
    static Scenario alone(Scenario scenario, Job job) {
        return new Scenario(
                scenario.seed(),
                scenario.cluster(),
                List.of(Job.builder().name(job.name()).stages(job.stages()).build()).stream()
                        .map(plain -> job.storage() == null
                                ? plain
                                : plain.toBuilder().storage(job.storage()).build())
                        .toList());
    }

    /** The last deadline; {@link Limits#NONE} without deadlines. */
    long window() {
        List<Job> jobs = market.workload().jobs();
        return jobs.stream()
                .filter(job -> job.deadline() != Limits.NONE)
                .mapToLong(job -> new JobCopy(job, job.copies() - 1).deadline())
                .max()
                .orElse(Limits.NONE);
    }

    static BigDecimal seconds(double millis) {
        return Amounts.thousandths(Math.round(millis));
    }

    static BigDecimal money(double amount) {
        return Amounts.plain(BigDecimal.valueOf(Math.round(1e4 * amount), 4));
    }
}
