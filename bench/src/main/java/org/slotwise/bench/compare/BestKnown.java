package org.slotwise.bench.compare;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Sheet;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.workflow.WorkflowProblem;

/** A table of published values, by instance and, where it has that column, by processors. */
public final class BestKnown {
    private BestKnown() {}

    /** The subjects, with the values that the table has for them. */
    public static List<Subject> apply(Path table, List<Subject> subjects) {
        Map<String, BigDecimal> values = new HashMap<>();
        Sheet.read(table, List.of(Set.of("instance"), Set.of("best")), row -> {
            String best = row.get("best");
            if (best != null) {
                String name = Fields.required(row.get("instance"), "instance")
                        + (row.containsKey("processors") ? "@" + row.get("processors") : "");
                BigDecimal value = Units.decimal(best);
                BigDecimal other = values.put(name.toLowerCase(Locale.ROOT), value);
                if (other != null && other.compareTo(value) != 0) {
                    throw new InputException(Names.quote(name) + " has two best values; keep one");
                }
            }
        });
        List<Subject> matched = subjects.stream()
                .map(subject -> {
                    String name = subject.name().toLowerCase(Locale.ROOT);
                    String bare = name.replaceFirst("@\\d+$", "");
                    String sized = subject.loaded().problem() instanceof WorkflowProblem workflow
                            ? bare + "@" + workflow.processors().size()
                            : bare;
                    return subject.with(
                            subject.name(), values.getOrDefault(sized, values.getOrDefault(bare, subject.known())));
                })
                .toList();
        if (matched.stream().allMatch(subject -> subject.known() == null)) {
            throw new InputException("it names none of the instances, such as "
                            + Names.quote(subjects.get(0).name()))
                    .at(table);
        }
        return matched;
    }
}
