package org.slotwise.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.report.Page;
import org.slotwise.instances.text.Outputs;
import picocli.CommandLine.Option;

/** {@code --html}, for the commands that can write a page. */
final class PageOption {
    @Option(
            names = "--html",
            paramLabel = "PAGE.html",
            description = "Write a report with charts, as one page that works offline.")
    private @Nullable Path file;

    boolean isWanted() {
        return file != null;
    }

    /** Fails now if the page or one of the command's other outputs could not be written, or would replace another file of the run. */
    void requireWritable(List<Path> inputs, @Nullable Path... others) {
        Outputs.requireWritable(
                Stream.concat(Arrays.stream(others), Stream.of(file))
                        .filter(Objects::nonNull)
                        .toList(),
                inputs);
    }

    /** What a page calls its inputs: their names without folders, since pages get passed on. */
    static String nameOf(List<Path> inputs) {
        return inputs.stream().map(input -> String.valueOf(input.getFileName())).collect(Collectors.joining(", "));
    }

    void write(Supplier<Page> page) {
        if (file != null) {
            page.get().write(file);
        }
    }
}
