package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/** Every importer. */
public final class Importers {
    private static final List<Importer> ALL = List.of(new SwimImporter());

    private Importers() {}

    public static List<Importer> all() {
        return ALL;
    }

    public static Importer named(String name) {
        return ALL.get(new Names("format", names()).require(name.toLowerCase(Locale.ROOT)));
    }

    /** The importer that recognises the file. */
    public static Importer of(Path file) {
        return ALL.stream()
                .filter(importer -> importer.extensions().contains(Inputs.extension(file)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                                "its format is not plain from its name; give --format, one of " + Names.list(names()))
                        .at(file));
    }

    private static List<String> names() {
        return ALL.stream().map(Importer::name).toList();
    }
}
