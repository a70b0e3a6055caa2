package org.slotwise.model.cluster.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Stage;

/** The figures that are reported with every valid plan. Times are seconds, and shares lie between 0 and 1. */
public final class PlanMetrics {
    private static final MathContext DIGITS = new MathContext(9);

    private final Plan plan;
    private final Instance instance;
    private final Workload workload;
    private final Fleet fleet;
    private final Map<String, Number> metrics = new LinkedHashMap<>();
    private final long[] ends;
    private final double span;

    private PlanMetrics(Plan plan) {
        this.plan = plan;
        instance = plan.instance();
        workload = instance.workload();
        fleet = instance.fleet();
        ends = plan.jobEnds();
        span = (double) Math.max(
                0,
                Arrays.stream(ends).max().orElse(0)
                        - IntStream.range(0, ends.length)
                                .mapToLong(instance.jobs()::release)
                                .min()
                                .orElse(0));
    }

    /** Every objective that the instance allows, and the others that apply to it. */
    public static Map<String, Number> of(Plan plan) {
        PlanMetrics figures = new PlanMetrics(plan);
        for (Objective objective : Objective.values()) {
            if (Scoring.applies(plan.instance(), objective)) {
                figures.metrics.put(objective.key(), new Scoring(plan.instance(), objective).value(plan));
            }
        }
        figures.addJobs();
        figures.addUse();
        figures.addData();
        figures.metrics.put("peak_kept_bytes", KeptData.peak(plan));
        return figures.metrics;
    }

    /** The least value that so many percent of them do not exceed. */
    public static double percentile(double[] values, double percent) {
        return values.length == 0
                ? 0
                : new Percentile(percent)
                        .withEstimationType(Percentile.EstimationType.R_1)
                        .evaluate(values);
    }

    private void put(String name, double value) {
        if (Double.isFinite(value)) {
            metrics.put(name, Amounts.plain(new BigDecimal(value).round(DIGITS)));
        }
    }

    /** Fairness is Jain's index of each job's path of longest tasks over its response. */
    private void addJobs() {
        long[] starts = new long[ends.length];
        long[] longest = new long[workload.stageCount()];
        Arrays.fill(starts, Limits.NONE);
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int stage = workload.stageOf(plan.task(attempt));
            starts[workload.jobOf(stage)] = Math.min(starts[workload.jobOf(stage)], plan.start(attempt));
            longest[stage] =
                    Math.max(longest[stage], plan.isKilled(attempt) ? 0 : plan.end(attempt) - plan.start(attempt));
        }
        long[] unhindered = new long[longest.length];
        Arrays.setAll(unhindered, stage -> workload.ready(stage, unhindered) + longest[stage]);
        int[] ran = IntStream.range(0, ends.length)
                .filter(job -> !plan.isRejected(job))
                .toArray();
        Function<IntToLongFunction, double[]> since = time -> Arrays.stream(ran)
                .mapToDouble(job -> (time.applyAsLong(job) - instance.jobs().release(job)) / 1000.0)
                .toArray();
        double[] responses = since.apply(job -> ends[job]);
        double[] waits = since.apply(job -> starts[job]);
        double[] ideal = since.apply(job -> workload.jobEnd(job, unhindered));
        Arrays.setAll(ideal, i -> responses[i] == 0 ? 1 : ideal[i] / responses[i]);
        put("response_p50", percentile(responses, 50));
        put("response_p95", percentile(responses, 95));
        put("wait", Arrays.stream(waits).average().orElse(0));
        put("wait_p50", percentile(waits, 50));
        put("wait_p95", percentile(waits, 95));
        put(
                "fairness",
                Math.pow(Arrays.stream(ideal).sum(), 2)
                        / (ideal.length
                                * Arrays.stream(ideal)
                                        .map(share -> share * share)
                                        .sum()));
        put("jobs_per_hour", ran.length * 3.6e6 / span);
    }

    private void addUse() {
        BitSet used = new BitSet();
        double cores = 0;
        double wasted = 0;
        double memory = 0;
        double[] onTier = new double[fleet.tierNames().size()];
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            Stage spec = workload.spec(workload.stageOf(plan.task(attempt)));
            double time = (double) (plan.end(attempt) - plan.start(attempt));
            used.set(plan.node(attempt));
            cores += time * spec.millicores();
            wasted += plan.isKilled(attempt) ? time * spec.millicores() : 0;
            memory += time * spec.memory();
            if (plan.tier(attempt) != Fleet.NO_TIER) {
                onTier[plan.tier(attempt)] += time * spec.millicores();
            }
        }
        metrics.put("nodes_used", used.cardinality());
        put("core_use", cores / (span * fleet.millicores()));
        put("memory_use", fleet.memory() == Limits.NONE ? Double.NaN : memory / (span * fleet.memory()));
        for (int tier = 0; tier < onTier.length; tier++) {
            put("tier_use_" + fleet.tierNames().get(tier), onTier[tier] / cores);
        }
        put("wasted_core_seconds", wasted / 1e6);
    }

    /** Locality counts the finishing attempts that have replicas; rack locality includes node locality. */
    private void addData() {
        int[] nodeOf = new int[workload.taskCount()];
        Arrays.fill(nodeOf, -1);
        int[] byDistance = new int[3];
        double moved = 0;
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            if (!plan.isKilled(attempt)) {
                int task = plan.task(attempt);
                nodeOf[task] = plan.node(attempt);
                int source = instance.durations().bestReplica(task, nodeOf[task]);
                if (source >= 0) {
                    byDistance[instance.storage().distance(task, nodeOf[task])]++;
                }
                moved += (source >= 0 && fleet.nodeOf(source) == nodeOf[task] ? 0 : workload.input(task))
                        + (plan.tier(attempt) == Fleet.NO_TIER ? workload.output(task) : 0);
            }
        }
        double located = Arrays.stream(byDistance).sum();
        put("node_locality", byDistance[0] / located);
        put("rack_locality", (byDistance[0] + byDistance[1]) / located);
        metrics.put("moved_bytes", Math.round(moved + shuffled(nodeOf)));
    }

    private double shuffled(int[] nodeOf) {
        double moved = 0;
        int[] parts = new int[fleet.nodeCount()];
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            if (workload.spec(stage).shuffle().most() > 0 && !plan.isRejected(workload.jobOf(stage))) {
                int[] sources = Arrays.stream(workload.reads(stage))
                        .flatMap(read -> Arrays.stream(nodeOf, workload.firstTask(read), workload.firstTask(read + 1)))
                        .toArray();
                Arrays.stream(sources).forEach(node -> parts[node]++);
                for (int task = workload.firstTask(stage);
                        task < workload.firstTask(stage + 1) && sources.length > 0;
                        task++) {
                    moved += workload.shuffle(task) * (1 - (double) parts[nodeOf[task]] / sources.length);
                }
                Arrays.stream(sources).forEach(node -> parts[node] = 0);
            }
        }
        return moved;
    }
}
