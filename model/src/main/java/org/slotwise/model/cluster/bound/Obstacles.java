package org.slotwise.model.cluster.bound;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.plan.KeptData;
import org.slotwise.model.cluster.plan.PlanViolation;

/** Reasons why an instance has no plan at all, whatever the deadlines. */
public final class Obstacles {
    private Obstacles() {}

    /** Data that does not fit the storage, or a task that fits no node. */
    public static Optional<String> find(Instance instance) {
        Relaxation relaxation = new Relaxation(instance);
        return KeptData.overfull(instance).stream()
                .map(PlanViolation::message)
                .findFirst()
                .or(() -> tooMuchKept(instance))
                .or(() -> homeless(relaxation)
                        .mapToObj(task -> whyHomeless(relaxation, task))
                        .findFirst());
    }

    private static Optional<String> tooMuchKept(Instance instance) {
        Fleet fleet = instance.fleet();
        // The place of a node without storage has no limit, and so lifts this one.
        long room = IntStream.range(0, fleet.placeCount())
                .mapToLong(place -> fleet.storage(place).capacity())
                .reduce(0, Exact::add);
        long kept = KeptData.forGood(instance);
        return kept <= room
                ? Optional.empty()
                : Optional.of("storage is short by " + Amounts.roughSize((double) (kept - room))
                        + ": stored data, replicas and the output kept for good take "
                        + Amounts.roughSize((double) kept)
                        + ", and all tiers together hold " + Amounts.roughSize((double) room));
    }

    static boolean everyTaskFits(Relaxation relaxation) {
        return homeless(relaxation).findAny().isEmpty();
    }

    private static IntStream homeless(Relaxation relaxation) {
        Instance instance = relaxation.instance();
        return IntStream.range(0, instance.workload().taskCount()).filter(task -> {
            for (int group : instance.eligibility().groups(instance.workload().stageOf(task))) {
                if (relaxation.least(task, group) != Limits.NONE) {
                    return false;
                }
            }
            return true;
        });
    }

    private static String whyHomeless(Relaxation relaxation, int task) {
        Instance instance = relaxation.instance();
        Fleet fleet = instance.fleet();
        List<String> reasons = IntStream.range(0, fleet.groupCount())
                .filter(group -> fleet.groupSize(group) > 0)
                .mapToObj(group -> "it " + whyNotOn(relaxation, task, group))
                .toList();
        return instance.workload().describeStage(instance.workload().stageOf(task)) + " has a task that fits no node: "
                + String.join("; ", reasons.subList(0, Math.min(reasons.size(), 5)));
    }

    private static String whyNotOn(Relaxation relaxation, int task, int group) {
        Instance instance = relaxation.instance();
        Fleet fleet = instance.fleet();
        Resources resources = instance.resources();
        int stage = instance.workload().stageOf(task);
        String obstacle = instance.eligibility().obstacle(stage, group);
        if (obstacle != null) {
            return obstacle;
        }
        String server = fleet.group(group).name();
        for (int place : relaxation.places(group)) {
            if (instance.eligibility().allowsTier(stage, fleet.tierOf(place))) {
                int resource = resources.lacking(task, place);
                return "needs " + resources.amount(resource, resources.demand(task, fleet.tierOf(place), resource))
                        + " of "
                        + resources.name(resource) + ", and " + server + " has room for "
                        + resources.amount(resource, resources.capacity(fleet.nodeOf(place), resource));
            }
        }
        return "needs tier '"
                + instance.jobs().spec(instance.workload().jobOf(stage)).storage() + "', which " + server + " lacks";
    }
}
