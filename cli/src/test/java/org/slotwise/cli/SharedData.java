package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The public benchmark files, where a folder of them lies beside the checkout. */
final class SharedData {
    private SharedData() {}

    /** Skips the test without it. */
    static Path path(String name) {
        Path path = Path.of("../../shared/data").resolve(name);
        assumeTrue(Files.exists(path), "no benchmark data");
        return path;
    }

    /** A table's rows, by the names in its header. */
    static List<Map<String, String>> rows(String name) throws IOException {
        List<String[]> lines = Files.readAllLines(path(name)).stream()
                .map(line -> line.split(",", -1))
                .toList();
        assertThat(lines).hasSizeGreaterThan(1);
        return lines.stream()
                .skip(1)
                .<Map<String, String>>map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i])))
                .toList();
    }
}
