package org.slotwise.model.cluster.plan;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Violation;

/**
 * A broken rule of a cluster plan.
 *
 * @param attempt the attempt at fault, if it is one
 * @param details further facts: strings, and numbers in seconds, cores, bytes or slots
 */
public record PlanViolation(
        Rule rule, Plan.@Nullable Attempt attempt, @Override String message, Map<String, Object> details)
        implements Violation {
    /** The rules of a feasible plan. */
    public enum Rule {
        /** Everything that the plan names is in the scenario. */
        NAMES,
        /** Each task finishes once, unless its job is rejected. */
        COMPLETION,
        /** No attempt starts before it is ready. */
        ORDER,
        /** A finishing attempt lasts at least its duration. */
        DURATION,
        /** The node and the tier suit the task. */
        PLACEMENT,
        /** Running attempts fit the node's cores, memory, slots and tiers. */
        CAPACITY
    }

    static PlanViolation of(Rule rule, Plan plan, int attempt, String fault, Map<String, Object> details) {
        Plan.Attempt named = plan.attempt(attempt);
        String message = plan.instance().workload().describeTask(plan.task(attempt)) + " on " + named.node() + " at "
                + Amounts.time(named.start()) + ": " + fault;
        return new PlanViolation(rule, named, message, details);
    }

    @Override
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("rule", rule.name().toLowerCase(Locale.ROOT));
        if (attempt != null) {
            facts.put("job", attempt.job());
            facts.put("stage", attempt.stage());
            facts.put("task", attempt.task());
            facts.put("node", attempt.node());
            facts.put("time", Amounts.thousandths(attempt.start()));
        }
        facts.putAll(new TreeMap<>(details));
        return facts;
    }
}
