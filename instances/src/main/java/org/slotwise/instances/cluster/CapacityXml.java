package org.slotwise.instances.cluster;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.instances.text.Xml;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;

/** Reads the Capacity Scheduler's properties. Each is taken out as it is read, and those that are left are not modelled. */
final class CapacityXml {
    private static final String PREFIX = "yarn.scheduler.capacity.";
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal NO_USER_LIMIT = BigDecimal.valueOf(1_000_000);

    private final Map<String, String> properties = new TreeMap<>();

    /** What was set for all queues at once. */
    private final Map<String, Optional<BigDecimal>> forAll = new HashMap<>();

    CapacityXml(Xml root) {
        for (Xml property : root.named("property")) {
            Function<String, String> text =
                    key -> property.named(key).stream().map(Xml::text).collect(Collectors.joining());
            properties.put(text.apply("name").replaceAll("\\s", "").replace(PREFIX, ""), text.apply("value"));
        }
        properties.values().removeIf(String::isEmpty);
    }

    private <T> Optional<T> take(String key, Function<String, T> parser) {
        return Optional.ofNullable(properties.remove(key))
                .map(text -> InputException.within(PREFIX + key, () -> parser.apply(text)));
    }

    YarnConfig read() {
        List<JobQueue> queues = children("root", BigDecimal.ONE);
        if (queues.isEmpty()) {
            throw new InputException("it has no " + PREFIX + "root.queues; give a capacity-scheduler.xml");
        }
        List.of("root.capacity", "root.maximum-capacity").forEach(properties::remove);
        Map<Setting, BigDecimal> settings = new TreeMap<>();
        take("node-locality-delay", Units::decimal)
                .ifPresent(offers -> settings.put(Setting.MISSED_OFFERS, offers.max(BigDecimal.ZERO)));
        take("user.max-parallel-apps", Units::decimal).ifPresent(jobs -> settings.put(Setting.USER_JOBS, jobs));
        take("yarn.resourcemanager.scheduler.monitor.enable", Boolean::parseBoolean)
                .ifPresent(on -> settings.put(Setting.PREEMPT, on ? BigDecimal.ONE : BigDecimal.ZERO));
        properties.remove("resource-calculator", "org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator");
        return new YarnConfig(
                new Scheduling("capacity", Map.of(), settings, queues, null), List.copyOf(properties.keySet()));
    }

    /** A maximum is a part of the parent's maximum. */
    private List<JobQueue> children(String path, BigDecimal parentMaximum) {
        Limits.nesting((int) path.chars().filter(c -> c == '.').count());
        List<Boolean> inPercent = new ArrayList<>();
        List<JobQueue> queues = take(
                        path + ".queues",
                        names -> Pattern.compile("\\s*,\\s*")
                                .splitAsStream(names)
                                .toList())
                .orElse(List.of())
                .stream()
                .map(name -> {
                    inPercent.add(properties
                            .getOrDefault(path + "." + name + ".capacity", "")
                            .matches("[\\d.]+"));
                    return queue(path + "." + name, name, parentMaximum);
                })
                .toList();
        BigDecimal sum = queues.stream().map(JobQueue::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (!queues.isEmpty()
                && !inPercent.contains(false)
                && sum.signum() != 0
                && sum.subtract(HUNDRED).abs().doubleValue() > 0.05) {
            throw new InputException("the capacities below " + path + " add up to " + sum + "; Hadoop needs 100");
        }
        return queues;
    }

    private JobQueue queue(String path, String name, BigDecimal parentMaximum) {
        JobQueue.Builder queue = new JobQueue.Builder();
        queue.name = name;
        queue.weight = Fields.required(
                take(path + ".capacity", CapacityXml::weight).orElse(null), PREFIX + path + ".capacity");
        BigDecimal maximum = parentMaximum;
        if (properties.getOrDefault(path + ".maximum-capacity", "").startsWith("[")) {
            queue.max = take(path + ".maximum-capacity", YarnConfig::resources).orElseThrow();
        } else {
            maximum = maximum.multiply(take(path + ".maximum-capacity", Units::decimal)
                    .filter(percent -> percent.signum() >= 0)
                    .orElse(HUNDRED)
                    .movePointLeft(2));
            queue.max = maximum.compareTo(BigDecimal.ONE) < 0
                    ? JobQueue.Amount.share(Amounts.plain(maximum))
                    : JobQueue.Amount.OPEN;
        }
        queue.userShare =
                inherited(path, "minimum-user-limit-percent").orElse(HUNDRED).movePointLeft(2);
        queue.userFactor = inherited(path, "user-limit-factor")
                .map(factor -> factor.signum() < 0 ? NO_USER_LIMIT : factor)
                .orElse(BigDecimal.ONE);
        queue.jobs =
                inherited(path, "max-parallel-apps").map(BigDecimal::intValue).orElse(Integer.MAX_VALUE);
        queue.policy = properties.getOrDefault(path + ".ordering-policy", "").matches("fifo|fair")
                ? take(path + ".ordering-policy", SchedulingFields::policy).orElseThrow()
                : null;
        properties.remove(path + ".state", "RUNNING");
        queue.queues = children(path, maximum);
        return queue.build();
    }

    private Optional<BigDecimal> inherited(String path, String key) {
        Optional<BigDecimal> usual = forAll.computeIfAbsent(key, same -> take(key, Units::decimal));
        return take(path + "." + key, Units::decimal).or(() -> usual);
    }

    /** A percentage, a weight such as {@code 2w}, or an absolute amount, which counts by its memory. */
    private static BigDecimal weight(String text) {
        if (!text.startsWith("[")) {
            return Units.decimal(text.replaceFirst("w$", ""));
        }
        JobQueue.Amount amount = YarnConfig.resources(text);
        return requireNonNull(amount.memory() != null ? amount.memory() : amount.cores())
                .value();
    }
}
