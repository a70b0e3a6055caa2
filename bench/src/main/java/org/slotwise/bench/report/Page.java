package org.slotwise.bench.report;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.solve.Status;

/**
 * What a report says, from top to bottom.
 *
 * @param subject what it is about, in a line
 * @param headline the answer, in a sentence
 * @param status null where it is about more than one answer
 */
public record Page(
        String subject, String headline, @Nullable Status status, List<Figure> figures, List<Section> sections) {
    /** A number that is shown large. */
    public record Figure(String label, String text) {}

    public Page with(List<Section> more) {
        return new Page(
                subject,
                headline,
                status,
                figures,
                Stream.concat(sections.stream(), more.stream()).toList());
    }

    /** Writes one file that needs nothing else, not even a network. */
    public void write(Path file) {
        Outputs.write(file, out -> Html.write(this, out));
    }
}
