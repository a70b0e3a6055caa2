package org.slotwise.instances;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.slotwise.instances.formal.PublicForms;

/**
 * A format that {@code --format} can name.
 *
 * @param kind the problem that it holds
 * @param extensions the endings of file names that make it plain
 * @param reader gives each instance in the file
 */
public record Format(
        String name,
        String kind,
        String description,
        List<String> extensions,
        BiFunction<Path, ReadOptions, List<PublicForms.Named<Loaded<?>>>> reader) {
    public Format {
        extensions = List.copyOf(extensions);
    }
}
