package org.slotwise.model;

import java.util.List;
import java.util.Map;

/** A broken rule of a formal problem. */
public record Fault(String rule, @Override String message) implements Violation {
    @Override
    public Map<String, Object> facts() {
        return Map.of("rule", rule);
    }

    /** Says whether the index lies below the count, and reports it if not. */
    public static boolean exists(int index, int count, String noun, List<Fault> faults) {
        boolean exists = index >= 0 && index < count;
        if (!exists) {
            faults.add(
                    new Fault("names", "there is no " + noun + " " + index + "; they count from 0 to " + (count - 1)));
        }
        return exists;
    }
}
