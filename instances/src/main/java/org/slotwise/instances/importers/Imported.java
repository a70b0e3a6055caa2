package org.slotwise.instances.importers;

import java.util.List;
import java.util.stream.Stream;
import org.slotwise.model.cluster.scenario.Scenario;

/** A scenario, with notes for the user on what was read, assumed and left out. */
public record Imported(Scenario scenario, List<String> notes) {
    public Imported {
        notes = List.copyOf(notes);
    }

    Imported with(String note) {
        return new Imported(
                scenario, Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
