package org.slotwise.instances.cluster;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Units;
import org.slotwise.instances.text.Xml;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;

/** Reads the Fair Scheduler's allocation file. */
final class FairXml {
    private final Xml root;
    private final Set<String> ignored = new TreeSet<>();
    private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    FairXml(Xml root) {
        this.root = root;
        known.addAll(List.of("queue", "pool"));
    }

    private <T> Optional<T> take(Xml parent, Function<String, T> parser, String... names) {
        known.addAll(List.of(names));
        return parent.named(names).stream()
                .reduce((earlier, later) -> later)
                .map(element -> InputException.within(
                        "line " + element.line() + ", " + element.name(), () -> parser.apply(element.text())));
    }

    YarnConfig read() {
        JobQueue.Builder usual = new JobQueue.Builder();
        take(root, SchedulingFields::policy, "defaultQueueSchedulingPolicy", "defaultQueueSchedulingMode")
                .ifPresent(policy -> usual.policy = policy);
        take(root, Units::count, "queueMaxAppsDefault").ifPresent(jobs -> usual.jobs = jobs);
        take(root, YarnConfig::resources, "queueMaxResourcesDefault").ifPresent(most -> usual.max = most);
        long minTimeout =
                take(root, Units::time, "defaultMinSharePreemptionTimeout").orElse(Limits.NONE);
        long fairTimeout = take(root, Units::time, "defaultFairSharePreemptionTimeout", "fairSharePreemptionTimeout")
                .orElse(Limits.NONE);
        Map<Setting, BigDecimal> settings = new TreeMap<>();
        take(root, Units::decimal, "userMaxAppsDefault").ifPresent(jobs -> settings.put(Setting.USER_JOBS, jobs));
        List<JobQueue> queues = children(root, usual, minTimeout, fairTimeout);
        if (queues.size() != 1 || !queues.get(0).name().equals("root")) {
            // The implied root is spelled out only to carry the default policy.
            JobQueue.Builder implied = new JobQueue.Builder();
            implied.name = "root";
            implied.policy = usual.policy;
            implied.queues = queues;
            queues = usual.policy == JobQueue.Policy.DRF && !queues.isEmpty() ? List.of(implied.build()) : queues;
        }
        String fallback = fallback();
        noteOthers(root);
        return new YarnConfig(new Scheduling("fair", Map.of(), settings, queues, fallback), List.copyOf(ignored));
    }

    /** Where the rules send a job whose queue does not exist, if they do not make that queue. */
    private @Nullable String fallback() {
        known.add("queuePlacementPolicy");
        List<Xml> rules = root.named("queuePlacementPolicy").stream()
                .flatMap(policy -> policy.named("rule").stream())
                .toList();
        rules.stream()
                .map(rule -> rule.required("name"))
                .filter(name -> !name.matches("specified|default|user"))
                .forEach(name -> ignored.add("the placement rule " + name));
        boolean makes = rules.stream()
                .anyMatch(rule -> rule.required("name").matches("specified|user")
                        && !rule.attribute("create").orElse("true").equalsIgnoreCase("false"));
        return makes
                ? null
                : rules.stream()
                        .filter(rule -> rule.required("name").equals("default"))
                        .flatMap(rule -> rule.attribute("queue").stream())
                        .findFirst()
                        .orElse(null);
    }

    private List<JobQueue> children(Xml parent, JobQueue.Builder usual, long minTimeout, long fairTimeout) {
        return parent.named("queue", "pool").stream()
                .map(element -> {
                    JobQueue.Builder queue = new JobQueue.Builder();
                    element.at(() -> queue.name = element.required("name"));
                    boolean top = queue.name.equals("root");
                    boolean leaf = element.named("queue", "pool").isEmpty();
                    queue.weight = take(element, Units::decimal, "weight").orElse(BigDecimal.ONE);
                    queue.min =
                            take(element, YarnConfig::resources, "minResources").orElse(JobQueue.Amount.OPEN);
                    // Hadoop's root always has the whole cluster.
                    queue.max = take(element, YarnConfig::resources, "maxResources")
                            .filter(most -> !top)
                            .orElse(top ? JobQueue.Amount.OPEN : usual.max);
                    queue.jobs = take(element, Units::count, "maxRunningApps", "maxRunningJobs")
                            .orElse(top ? Integer.MAX_VALUE : usual.jobs);
                    queue.policy = take(element, SchedulingFields::policy, "schedulingPolicy", "schedulingMode")
                            .orElse(
                                    usual.policy == null || (!leaf && usual.policy == JobQueue.Policy.FIFO)
                                            ? JobQueue.Policy.FAIR
                                            : usual.policy);
                    queue.minTimeout = take(element, Units::time, "minSharePreemptionTimeout")
                            .orElse(minTimeout);
                    queue.fairTimeout = take(element, Units::time, "fairSharePreemptionTimeout")
                            .orElse(fairTimeout);
                    queue.queues = children(element, usual, queue.minTimeout, queue.fairTimeout);
                    noteOthers(element);
                    return queue.build();
                })
                .toList();
    }

    private void noteOthers(Xml parent) {
        parent.children().stream()
                .map(Xml::name)
                .filter(name -> !known.contains(name))
                .forEach(ignored::add);
    }
}
