package org.slotwise.bench.size;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.KeptData;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Stage;

/** Why a plan does not do for a purchase, in words. */
final class Faults {
    /** A periodic job's response may grow by this much from one copy to the next without that being a backlog. */
    private static final double STEADY = 1.02;

    private Faults() {}

    static Optional<String> of(Plan plan) {
        return plan.rejectedJobs().stream()
                .findFirst()
                .map(job -> job + " is rejected")
                .or(() -> ofDeadlines(plan))
                .or(() -> ofStorage(plan))
                .or(() -> ofBacklog(plan));
    }

    /** {@link Limits#NONE} if a job is rejected. */
    static long worstLateness(Plan plan) {
        long[] ends = plan.jobEnds();
        return IntStream.range(0, ends.length)
                .mapToLong(job -> plan.isRejected(job)
                        ? Limits.NONE
                        : plan.instance().jobs().lateness(job, ends[job]))
                .max()
                .orElse(0);
    }

    private static Optional<String> ofDeadlines(Plan plan) {
        JobGraph jobs = plan.instance().jobs();
        long[] ends = plan.jobEnds();
        long worst = worstLateness(plan);
        return IntStream.range(0, worst == 0 ? 0 : ends.length)
                .filter(job -> jobs.lateness(job, ends[job]) == worst)
                .mapToObj(job -> jobs.names().get(job) + " misses by " + Amounts.time(worst) + ", bound by "
                        + bottleneck(plan, job, ends[job]))
                .findFirst();
    }

    static Optional<String> ofStorage(Plan plan) {
        Fleet fleet = plan.instance().fleet();
        long room = IntStream.range(0, fleet.placeCount())
                .mapToLong(place -> fleet.storage(place).capacity())
                .reduce(0, Exact::add);
        long peak = room == Limits.NONE ? 0 : KeptData.peak(plan);
        return peak <= room
                ? Optional.empty()
                : Optional.of("kept data peaks at " + Amounts.roughSize((double) peak) + ", and the tiers hold "
                        + Amounts.roughSize((double) room));
    }

    /** Either a job takes ever longer, or one period's tasks hold more cores or memory than a period has. */
    private static Optional<String> ofBacklog(Plan plan) {
        Instance instance = plan.instance();
        JobGraph jobs = instance.jobs();
        long[] ends = plan.jobEnds();
        for (int job = 0; job < ends.length; job++) {
            Job.Period period = jobs.spec(job).period();
            if (period != null
                    && period.every() > 0
                    && jobs.names().get(job).equals(jobs.spec(job).name() + "#" + period.times())) {
                int before = jobs.names().find(jobs.spec(job).name() + "#" + (period.times() - 1));
                long response = ends[job] - jobs.release(job);
                if (before >= 0
                        && response > period.every()
                        && response > STEADY * (ends[before] - jobs.release(before))) {
                    return Optional.of("the backlog of " + jobs.spec(job).name() + " grows from period to period");
                }
            }
        }
        IntToDoubleFunction perPeriod = attempt -> {
            Job.Period period = jobs.spec(
                            instance.workload().jobOf(instance.workload().stageOf(plan.task(attempt))))
                    .period();
            return period == null || period.every() == 0
                    ? 0
                    : (double) (plan.end(attempt) - plan.start(attempt)) / period.times() / period.every();
        };
        return Math.max(use(plan, perPeriod, true), use(plan, perPeriod, false)) > 1 + 1e-9
                ? Optional.of("the backlog grows: the periodic jobs need more than the whole fleet")
                : Optional.empty();
    }

    /** The attempts' cores or memory, each times its weight, over the fleet's. */
    private static double use(Plan plan, IntToDoubleFunction weight, boolean cores) {
        Workload workload = plan.instance().workload();
        double sum = 0;
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            Stage spec = workload.spec(workload.stageOf(plan.task(attempt)));
            sum += weight.applyAsDouble(attempt) * (cores ? spec.millicores() : spec.memory());
        }
        return sum
                / Math.max(
                        1,
                        cores
                                ? plan.instance().fleet().millicores()
                                : plan.instance().fleet().memory());
    }

    /**
     * The network or a tier, if the job's tasks spend most of their time on it. Else its critical path, if it would be late
     * without any waiting; else whichever of cores and memory is fuller while it runs.
     */
    private static String bottleneck(Plan plan, int job, long end) {
        Instance instance = plan.instance();
        Workload workload = instance.workload();
        Map<String, Double> spent = new TreeMap<>();
        long[] paths = new long[workload.stageCount()];
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int task = plan.task(attempt);
            int stage = workload.stageOf(task);
            long time = plan.isKilled(attempt) ? 0 : plan.end(attempt) - plan.start(attempt);
            paths[stage] = Math.max(paths[stage], time);
            if (workload.jobOf(stage) == job && time > 0) {
                int node = plan.node(attempt);
                long compute =
                        instance.durations().compute(task, instance.fleet().groupOf(node));
                long onTier = plan.tier(attempt) == Fleet.NO_TIER
                        ? 0
                        : instance.durations().write(task, instance.fleet().place(node, plan.tier(attempt)))
                                + (instance.storage().distance(task, node) == 0
                                        ? instance.durations().read(task, node)
                                        : 0);
                spent.merge("", (double) compute, Double::sum);
                spent.merge(
                        onTier == 0
                                ? ""
                                : "tier " + instance.fleet().tierNames().get(plan.tier(attempt)),
                        (double) onTier,
                        Double::sum);
                spent.merge("the network", (double) (time - compute - onTier), Double::sum);
            }
        }
        Arrays.setAll(paths, stage -> workload.ready(stage, paths) + paths[stage]);
        String most = spent.isEmpty()
                ? ""
                : Collections.max(spent.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        if (!most.isEmpty() || workload.jobEnd(job, paths) > instance.jobs().deadline(job)) {
            return most.isEmpty() ? "its critical path" : most;
        }
        IntToDoubleFunction overlap = attempt -> (double) Math.max(
                0, Math.min(end, plan.end(attempt)) - Math.max(instance.jobs().release(job), plan.start(attempt)));
        return use(plan, overlap, true) >= use(plan, overlap, false) ? "cores" : "memory";
    }
}
