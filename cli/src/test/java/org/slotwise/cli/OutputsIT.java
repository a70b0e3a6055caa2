package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A full disk and an interrupt, in a real process, lose no earlier file and leave no part of one. */
class OutputsIT {
    /** A write past so many blocks of 512 bytes fails part way, as it does on a full disk. */
    private static final String FILLS_AT = "ulimit -f ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        for (String name : List.of("nightly-batch.yaml", "knapsack.yaml", "spark-events/sessions")) {
            Files.copy(
                    Path.of("../examples", name), folder.resolve(Path.of(name).getFileName()));
        }
    }

    private List<String> drafts() {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.startsWith("."))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "solve nightly-batch.yaml --solver list -o, old.json",
        "solve nightly-batch.yaml --solver list -o, old.csv",
        "simulate nightly-batch.yaml --html, old.html",
        "import sessions sessions sessions --view tasks -o, old.json",
        "generate falkenauer --tasks 9000 --to bpp -o, old.bpp"
    })
    void aFullDiskKeepsTheEarlierFile(String command, String output) throws Exception {
        Path old = Files.writeString(folder.resolve(output), "earlier");
        Run run = new Launch(folder, FILLS_AT + 1, command + " " + output + " >/dev/null").finish();
        assertThat(run.err()).isEqualTo("slotwise: " + output + ": cannot write it: File too large\n");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(old).hasContent("earlier");
        assertThat(drafts()).isEmpty();
    }

    @Test
    void resultsKeepTheirWholeRowsOnAFullDisk() throws Exception {
        String compare = "compare knapsack.yaml --solvers greedy --effort 1 --seeds 12 -o r.csv";
        Run run = new Launch(folder, FILLS_AT + 2, compare).finish();
        assertThat(run.err()).contains("r.csv: cannot write it: File too large");
        List<String> kept = Files.readAllLines(folder.resolve("r.csv"));
        assertThat(kept.subList(1, kept.size())).isNotEmpty().allMatch(row -> row.matches(".*,[-0-9a-f]{36}"));
    }

    /** Where a command takes the first interrupt to stop its search, the second ends it. */
    @ParameterizedTest
    @ValueSource(strings = {"generate facebook --tasks 1000000", "simulate large.yaml"})
    void anInterruptWhileWritingKeepsTheEarlierFile(String command) throws Exception {
        Files.writeString(
                folder.resolve("large.yaml"),
                "{cluster: {servers: [{name: n, cores: 9}]}, jobs: [{name: j, stages: [{name: s, tasks: 600000, work: 1}]}]}");
        Path old = Files.writeString(folder.resolve("old.json"), "earlier");
        Launch launch = new Launch(folder, ":", command + " -o old.json");
        while (launch.isAlive()
                && drafts().stream()
                        .noneMatch(draft -> folder.resolve(draft).toFile().length() > 1)) {
            Thread.sleep(2);
        }
        while (launch.isAlive()) {
            launch.interrupt();
            Thread.sleep(10);
        }
        launch.finish();
        // On a loaded machine the new file may be finished first.
        assertThat(Files.readString(old).matches("(?s)earlier|\\{.*\\}\n")).isTrue();
        assertThat(drafts()).isEmpty();
    }

    @Test
    void standardOutputIsAddedToAndNeverReplaced() throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");
        Run run = Launch.run(folder, "generate pisinger --tasks 2 -o /dev/stdout >>log");
        assertThat(run.exit()).isZero();
        assertThat(log).content().startsWith("earlier\n{").contains("Wrote");
    }
}
