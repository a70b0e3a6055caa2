package org.slotwise.model.cluster.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.slotwise.model.Amounts;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Eligibility;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.PlanViolation.Rule;
import org.slotwise.model.cluster.scenario.Tier;

/** Lists every broken rule of a plan, in O(n log n) for n attempts. */
public final class Checker {
    private final Plan plan;
    private final Instance instance;
    private final Workload workload;
    private final Fleet fleet;
    private final List<PlanViolation> found = new ArrayList<>();

    private Checker(Plan plan) {
        this.plan = plan;
        instance = plan.instance();
        workload = instance.workload();
        fleet = instance.fleet();
    }

    public static List<PlanViolation> check(Plan plan) {
        Checker checker = new Checker(plan);
        plan.strays().forEach(stray -> checker.found.add(new PlanViolation(Rule.NAMES, null, stray, Map.of())));
        checker.checkAll();
        CapacityCheck.check(plan, checker.found::add);
        return checker.found;
    }

    private void checkAll() {
        BitSet finished = new BitSet();
        Suppliers suppliers = new Suppliers(instance);
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            if (!plan.isKilled(attempt)) {
                countFinish(attempt, finished, suppliers);
            }
        }
        BitSet unsupplied = checkCompletion(finished);
        checkRejections();
        long[] stageEnds = plan.stageEnds();
        long[] ready = new long[workload.stageCount()];
        Arrays.setAll(ready, stage -> workload.ready(stage, stageEnds));
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int stage = workload.stageOf(plan.task(attempt));
            checkOrder(attempt, stage, ready[stage], stageEnds);
            int place = checkPlacement(attempt, stage);
            long needed = 0;
            if (!plan.isKilled(attempt) && place != Fleet.NO_PLACE) {
                // With a supplier missing there is no telling what the fetch takes, and that fault is already listed.
                needed = unsupplied.get(stage)
                        ? instance.durations().withoutFetch(plan.task(attempt), place)
                        : instance.durations().total(plan.task(attempt), place, suppliers);
            }
            checkDuration(attempt, needed);
        }
    }

    private void countFinish(int attempt, BitSet finished, Suppliers suppliers) {
        int task = plan.task(attempt);
        if (plan.isRejected(workload.jobOf(workload.stageOf(task)))) {
            report(Rule.COMPLETION, attempt, "finishes, but its job is rejected", Map.of());
        } else if (finished.get(task)) {
            report(Rule.COMPLETION, attempt, "finishes a task that another attempt finishes too", Map.of());
        } else {
            finished.set(task);
            suppliers.add(task, plan.node(attempt));
        }
    }

    /** Reports the tasks that never finish, and returns the stages that would have fetched from them. */
    private BitSet checkCompletion(BitSet finished) {
        BitSet unsupplied = new BitSet();
        for (int task = finished.nextClearBit(0); task < workload.taskCount(); task = finished.nextClearBit(task + 1)) {
            int stage = workload.stageOf(task);
            Arrays.stream(instance.durations().readers(stage)).forEach(unsupplied::set);
            if (!plan.isRejected(workload.jobOf(stage))) {
                found.add(new PlanViolation(
                        Rule.COMPLETION,
                        null,
                        workload.describeTask(task) + " never finishes",
                        Map.of(
                                "job",
                                workload.jobName(stage),
                                "stage",
                                workload.spec(stage).name(),
                                "task",
                                workload.indexOf(task))));
            }
        }
        return unsupplied;
    }

    private void checkRejections() {
        Names names = instance.jobs().names();
        for (int job = 0; job < names.size(); job++) {
            for (int earlier : instance.jobs().after(job)) {
                if (plan.isRejected(earlier) && !plan.isRejected(job)) {
                    String message =
                            names.get(job) + " is not rejected, but follows " + names.get(earlier) + ", which is";
                    found.add(new PlanViolation(Rule.COMPLETION, null, message, Map.of("job", names.get(job))));
                }
            }
        }
    }

    private void checkOrder(int attempt, int stage, long ready, long[] stageEnds) {
        int job = workload.jobOf(stage);
        long delay = workload.spec(stage).delay();
        long earliest = ready;
        if (plan.isRejected(job)) {
            // Its earlier stages never end, so they do not pass on the wait for the jobs before it.
            for (int earlier : instance.jobs().after(job)) {
                if (plan.isRejected(earlier)) {
                    String fault = "starts, but follows rejected job "
                            + instance.jobs().names().get(earlier);
                    report(Rule.ORDER, attempt, fault, Map.of());
                }
                earliest = Math.max(earliest, workload.jobEnd(earlier, stageEnds) + delay);
            }
        }
        if (plan.start(attempt) < earliest) {
            String fault = "starts " + Amounts.time(earliest - plan.start(attempt)) + " before it is ready at "
                    + Amounts.time(earliest) + (delay > 0 ? ", a delay of " + Amounts.time(delay) + " included" : "");
            report(Rule.ORDER, attempt, fault, Map.of("ready", Amounts.thousandths(earliest)));
        }
    }

    /** Returns the attempt's place, if the node has its tier. */
    private int checkPlacement(int attempt, int stage) {
        int node = plan.node(attempt);
        int tier = plan.tier(attempt);
        int place = fleet.place(node, tier);
        Eligibility eligibility = instance.eligibility();
        if (place != Fleet.NO_PLACE && eligibility.allows(stage, place)) {
            return place;
        }
        String obstacle = eligibility.obstacle(stage, fleet.groupOf(node));
        if (obstacle != null) {
            report(Rule.PLACEMENT, attempt, obstacle, Map.of());
        }
        String uses = tier == Fleet.NO_TIER
                ? "names no tier"
                : "uses tier " + fleet.tierNames().get(tier);
        if (place == Fleet.NO_PLACE) {
            List<String> tiers =
                    fleet.server(node).storage().stream().map(Tier::name).toList();
            report(
                    Rule.PLACEMENT,
                    attempt,
                    uses + ", but the node has " + (tiers.isEmpty() ? "no storage" : Names.list(tiers)),
                    Map.of());
        } else if (!eligibility.allowsTier(stage, tier)) {
            String tag = instance.jobs().spec(workload.jobOf(stage)).storage();
            report(Rule.PLACEMENT, attempt, uses + ", but its job is tagged " + tag, Map.of());
        }
        return place;
    }

    private void checkDuration(int attempt, long needed) {
        long lasts = plan.end(attempt) - plan.start(attempt);
        if (lasts < needed) {
            report(
                    Rule.DURATION,
                    attempt,
                    "lasts " + Amounts.time(lasts) + ", but needs " + Amounts.time(needed),
                    Map.of("lasts", Amounts.thousandths(lasts), "needs", Amounts.thousandths(needed)));
        }
    }

    private void report(Rule rule, int attempt, String fault, Map<String, Object> details) {
        found.add(PlanViolation.of(rule, plan, attempt, fault, details));
    }
}
