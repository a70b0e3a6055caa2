package org.slotwise.instances.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slotwise.instances.text.Units;
import org.slotwise.instances.text.Xml;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;

/**
 * What a {@code capacity-scheduler.xml} or a {@code fair-scheduler.xml} sets up.
 *
 * @param ignored the settings in it that are not modelled
 */
public record YarnConfig(Scheduling scheduling, List<String> ignored) {
    private static final int LONGEST_RESOURCES = 1000;
    private static final Pattern RESOURCE =
            Pattern.compile("(?i)([\\w-]+)\\s*=\\s*([\\d.]+)\\s*(%|[kmgt]i?)?|([\\d.]+)\\s*(%?)\\s*([a-z]+)");

    public static YarnConfig read(Path file) {
        return Xml.read(file, root -> switch (root.name().toLowerCase(Locale.ROOT)) {
            case "configuration" -> new CapacityXml(root).read();
            case "allocations" -> new FairXml(root).read();
            default ->
                throw new InputException("its root is " + Names.quote(root.name())
                        + "; give a capacity-scheduler.xml or a fair-scheduler.xml");
        });
    }

    /** As in {@code 50%}, {@code 1024 mb, 2 vcores}, {@code 55% memory, 30% cpu} or {@code vcores=2, memory-mb=1024}. */
    static JobQueue.Amount resources(String text) {
        if (text.length() > LONGEST_RESOURCES) {
            throw Limits.tooLong("the amount", LONGEST_RESOURCES);
        }
        if (text.matches("[\\d.]+\\s*%")) {
            return JobQueue.Amount.share(Units.fraction(text));
        }
        JobQueue.Portion cores = null;
        JobQueue.Portion memory = null;
        for (Matcher part = RESOURCE.matcher(text.replaceAll("\\h", " ")); part.find(); ) {
            boolean keyed = part.group(1) != null;
            String unit = Objects.requireNonNullElse(part.group(keyed ? 3 : 5), "");
            String name = part.group(keyed ? 1 : 6).toLowerCase(Locale.ROOT);
            String amount = part.group(keyed ? 2 : 4);
            if (name.matches("vcores?|cpu")) {
                cores = SchedulingFields.portion(amount + unit, Units::millicores);
            } else if (name.matches("mb|memory(-mb)?")) {
                memory = SchedulingFields.portion(amount + (unit.isEmpty() ? "m" : unit), Units::size);
            } else if (!keyed) {
                throw new InputException(Names.quote(part.group())
                        + " is in no unit that Hadoop knows; write it like 1024 mb, 2 vcores");
            }
        }
        if (cores == null && memory == null) {
            throw new InputException(Names.quote(text) + " names no resources; write it like 1024 mb, 2 vcores");
        }
        return new JobQueue.Amount(cores, memory);
    }
}
