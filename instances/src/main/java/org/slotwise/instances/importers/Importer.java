package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;

/** Reads one format of job history. */
public interface Importer {
    /** The name that {@code --format} takes. */
    String name();

    String description();

    /** Whether the file's name makes its format plain. */
    boolean recognises(Path file);

    Imported read(List<Path> files, ImportOptions options);
}
