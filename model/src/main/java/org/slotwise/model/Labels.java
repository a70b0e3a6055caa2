package org.slotwise.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What to call numbered things in messages.
 *
 * @param names one for each, or none
 */
public record Labels(String noun, List<String> names) {
    public Labels {
        names = List.copyOf(names);
    }

    public static Labels numbered(String noun) {
        return new Labels(noun, List.of());
    }

    public String of(int index) {
        return index < names.size() && !names.get(index).isEmpty() ? names.get(index) : noun + " " + index;
    }

    public String list(IntStream indices) {
        return Names.list(indices.mapToObj(this::of).toList());
    }
}
