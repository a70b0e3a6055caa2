package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;

/** Reads one format of job history. */
public interface Importer {
    /** The name that {@code --format} takes. */
    String name();

    String description();

    /** Whether the file's name, or the beginning of its unpacked text, makes the format plain. */
    boolean recognises(Path file, String head);

    Imported read(List<Path> files, ImportOptions options);
}
