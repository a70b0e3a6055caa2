package org.slotwise.model;

import java.util.Map;

/** One broken rule. */
public interface Violation {
    /** A sentence with the place and the amounts. */
    String message();

    /** The same facts for programs: strings and numbers by name, the rule first. */
    Map<String, Object> facts();
}
