package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rows of the reference cases, where a folder of them lies beside the checkout. */
class SharedCasesTest {
    private static final Path CASES = Path.of("../../shared/cases");

    @Test
    void everyRowHolds() throws IOException {
        assumeTrue(Files.isDirectory(CASES), "no reference cases");
        List<String> rows = Files.readAllLines(CASES.resolve("expected.csv")).stream()
                .filter(row -> !row.startsWith("arguments"))
                .toList();
        assertThat(rows).isNotEmpty();
        for (String row : rows) {
            String[] cells = row.split(",", -1);
            String[] args = (cells[0] + " --json").split(" ", -1);
            args[1] = CASES.resolve(args[1]).toString();
            Run run = Run.of((Object[]) args);
            assertThat(run.exit()).as(row).isEqualTo(Integer.parseInt(cells[1]));
            assertThat(run.out() + run.err()).as(row).contains(cells[4].split(" ", -1));
            if (!cells[2].isEmpty()) {
                assertThat(run.json().get("status").asString()).as(row).isEqualTo(cells[2]);
            }
            if (!cells[3].isEmpty()) {
                assertThat(run.json().get("value").asDouble()).as(row).isEqualTo(Double.parseDouble(cells[3]));
            }
        }
    }
}
