package org.slotwise.instances.result;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;

/** Reads and writes the {@code solution} of one problem's results. */
public interface SolutionCodec<S> {
    S read(Cursor in);

    Entries write(S solution);

    /** How a solution is read from CSV, and written to it. */
    record Tabular<S>(Function<Path, S> reader, BiConsumer<S, OutputStream> writer) {}

    default Optional<Tabular<S>> asTable() {
        return Optional.empty();
    }

    /** Empty unless the file's name asks for CSV; an {@link InputException} if the problem has no such form. */
    default Optional<Tabular<S>> tableFor(Path file) {
        return !Inputs.extension(file).equals("csv")
                ? Optional.empty()
                : Optional.of(asTable()
                        .orElseThrow(
                                () -> new InputException("only a cluster's plan has a form as CSV; name a .json file")
                                        .at(file)));
    }
}
