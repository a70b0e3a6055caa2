package org.slotwise.instances.importers;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Gives a name that is taken a suffix. */
final class UniqueNames {
    private final Map<String, Integer> uses = new HashMap<>();
    private int renamed;

    String of(String name) {
        int count = uses.merge(name, 1, Integer::sum);
        renamed += count > 1 ? 1 : 0;
        return count == 1 ? name : of(name + "~" + count);
    }

    Optional<String> describe() {
        return renamed == 0
                ? Optional.empty()
                : Optional.of("Jobs whose name was taken, given a suffix such as ~2: " + renamed + ".");
    }
}
