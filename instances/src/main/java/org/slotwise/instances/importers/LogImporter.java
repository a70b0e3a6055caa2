package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;
import org.slotwise.model.InputException;

/** An importer of logs that record when and where tasks ran. */
abstract class LogImporter implements Importer {
    abstract void read(List<Path> files, History history);

    @Override
    public final Imported read(List<Path> files, ImportOptions options) {
        History history = new History(options);
        read(files, history);
        return InputException.within(
                files.size() == 1 ? files.get(0) : files.get(0) + " and the others", history::toScenario);
    }
}
