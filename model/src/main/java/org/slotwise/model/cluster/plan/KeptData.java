package org.slotwise.model.cluster.plan;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Tier;

/** The data that outlives a task: stored data, replicas and finished output. */
public final class KeptData {
    private KeptData() {}

    /** The tiers on which stored data and replicas alone exceed the capacity. */
    public static List<PlanViolation> overfull(Instance instance) {
        Fleet fleet = instance.fleet();
        return IntStream.range(0, fleet.placeCount())
                .filter(place -> instance.storage().free(place) < 0)
                .mapToObj(place -> {
                    String node = fleet.nodeNames().get(fleet.nodeOf(place));
                    Tier tier = fleet.storage(place);
                    long used = instance.storage().used(place);
                    String message = "stored data and replicas take " + Amounts.size(used) + " of tier " + tier.name()
                            + " on " + node + ", which holds " + Amounts.size(tier.capacity());
                    return new PlanViolation(
                            PlanViolation.Rule.CAPACITY,
                            null,
                            message,
                            Map.of(
                                    "node",
                                    node,
                                    "resource",
                                    "tier " + tier.name(),
                                    "used",
                                    used,
                                    "capacity",
                                    tier.capacity()));
                })
                .toList();
    }

    /** Stored data, replicas and the output of every job's last stages. */
    public static long forGood(Instance instance) {
        Workload workload = instance.workload();
        return instance.storage().total()
                + IntStream.range(0, workload.stageCount())
                        .filter(workload::isLast)
                        .mapToObj(workload::spec)
                        .mapToLong(spec -> spec.output().total(spec.tasks()))
                        .sum();
    }

    /** The most that is kept at one moment: output counts from its task's end, to its job's end or for good. */
    public static long peak(Plan plan) {
        Workload workload = plan.instance().workload();
        long[] jobEnds = plan.jobEnds();
        LongArrayList times = new LongArrayList();
        LongArrayList changes = new LongArrayList();
        long[] freed = new long[jobEnds.length];
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int stage = workload.stageOf(plan.task(attempt));
            long bytes = workload.output(plan.task(attempt));
            if (bytes > 0 && !plan.isKilled(attempt)) {
                times.add(2 * plan.end(attempt) + 1);
                changes.add(bytes);
                freed[workload.jobOf(stage)] += workload.isLast(stage) ? 0 : bytes;
            }
        }
        // Intervals are half open: the even key puts what is freed before what arrives at the same moment.
        for (int job = 0; job < jobEnds.length; job++) {
            times.add(2 * jobEnds[job]);
            changes.add(-freed[job]);
        }
        LongArrays.radixSort(times.elements(), changes.elements(), 0, times.size());
        long kept = 0;
        long peak = 0;
        for (int i = 0; i < changes.size(); i++) {
            kept += changes.getLong(i);
            peak = Math.max(peak, kept);
        }
        return plan.instance().storage().total() + peak;
    }
}
