package org.slotwise.simulator;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.PlanMetrics;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;

/**
 * What many disturbed runs give. Every interval is at 95%.
 *
 * @param stuck the runs that could not go on; they meet no deadline, and are in no figure of time
 * @param makespan by statistic: the mean, and percentiles
 * @param deadlines by job, its chance of meeting its deadline
 * @param onTime the chance that all do
 */
public record Distribution(
        int runs,
        int stuck,
        Map<String, Estimate> makespan,
        Map<String, Estimate> response,
        Map<String, Estimate> deadlines,
        Estimate onTime) {
    private static final double CONFIDENCE = 0.95;
    private static final int[] PERCENTILES = {5, 50, 95, 99};

    /** An end of the interval is null where there are too few runs to give it. */
    public record Estimate(
            double value, @Nullable Double low, @Nullable Double high) {}

    private record Sample(double makespan, double response, BitSet met) {}

    /** The runs have the seeds from that of the settings on, and each plan is checked. A request to stop ends with those that are done. */
    public static Distribution of(
            ClusterProblem problem, Scheduler scheduler, Disturbances disturbances, int runs, Settings settings) {
        List<Optional<Sample>> all = Crew.map(
                (int) Limits.positive(runs, "the number of runs"),
                settings.threads(),
                settings.stop()::isRaised,
                run -> sample(
                        problem, scheduler.run(problem.instance(), disturbances, settings.seed() + run, () -> false)));
        List<Sample> samples = all.stream().flatMap(Optional::stream).toList();
        JobGraph jobs = problem.instance().jobs();
        Map<String, Estimate> deadlines = new LinkedHashMap<>();
        IntStream.range(0, jobs.count())
                .filter(job -> jobs.deadline(job) != Limits.NONE)
                .forEach(job -> deadlines.put(
                        jobs.names().get(job),
                        chance(
                                samples.stream()
                                        .filter(sample -> sample.met().get(job))
                                        .count(),
                                all.size())));
        return new Distribution(
                all.size(),
                all.size() - samples.size(),
                spread(samples, Sample::makespan),
                spread(samples, Sample::response),
                deadlines,
                chance(
                        samples.stream()
                                .filter(sample -> sample.met().cardinality() == jobs.count())
                                .count(),
                        all.size()));
    }

    private static Optional<Sample> sample(ClusterProblem problem, Simulation.Ending ending) {
        if (!(ending instanceof Simulation.Done done)) {
            return Optional.empty();
        }
        Map<String, Number> metrics = Answer.valid(problem, done.plan()).metrics();
        long[] ends = done.plan().jobEnds();
        BitSet met = new BitSet();
        IntStream.range(0, ends.length)
                .filter(job -> !done.plan().isRejected(job)
                        && problem.instance().jobs().lateness(job, ends[job]) == 0)
                .forEach(met::set);
        return Optional.of(new Sample(
                requireNonNull(metrics.get("makespan")).doubleValue(),
                requireNonNull(metrics.get("response")).doubleValue(),
                met));
    }

    /** Wilson's interval. */
    public static Estimate chance(long successes, int trials) {
        if (trials == 0) {
            return new Estimate(0, null, null);
        }
        ConfidenceInterval interval = IntervalUtils.getWilsonScoreInterval(trials, (int) successes, CONFIDENCE);
        return new Estimate(
                (double) successes / trials,
                successes == 0 ? 0 : interval.getLowerBound(),
                successes == trials ? 1 : interval.getUpperBound());
    }

    /** Student's interval. */
    public static Estimate mean(double[] values) {
        DescriptiveStatistics statistics = new DescriptiveStatistics(values);
        if (values.length < 2) {
            return new Estimate(statistics.getMean(), null, null);
        }
        double half = new TDistribution(values.length - 1.0).inverseCumulativeProbability((1 + CONFIDENCE) / 2)
                * statistics.getStandardDeviation()
                / Math.sqrt(values.length);
        return new Estimate(statistics.getMean(), statistics.getMean() - half, statistics.getMean() + half);
    }

    /** A percentile's interval runs between two of the values, whose ranks the binomial distribution gives. */
    private static Map<String, Estimate> spread(List<Sample> samples, ToDoubleFunction<Sample> figure) {
        double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
        Map<String, Estimate> spread = new LinkedHashMap<>();
        if (sorted.length > 0) {
            spread.put("mean", mean(sorted));
            for (int percent : PERCENTILES) {
                BinomialDistribution below = new BinomialDistribution(sorted.length, percent / 100.0);
                int low = below.inverseCumulativeProbability((1 - CONFIDENCE) / 2) - 1;
                int high = below.inverseCumulativeProbability((1 + CONFIDENCE) / 2);
                spread.put(
                        "p" + percent,
                        new Estimate(
                                PlanMetrics.percentile(sorted, percent),
                                low < 0 ? null : sorted[low],
                                high >= sorted.length ? null : sorted[high]));
            }
        }
        return spread;
    }
}
