package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;

/** Reads one format of job history. */
public interface Importer {
    /** The name that {@code --format} takes. */
    String name();

    String description();

    /** The endings of file names that make the format plain. */
    List<String> extensions();

    Imported read(List<Path> files, ImportOptions options);
}
