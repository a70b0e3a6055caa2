package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slotwise.bench.Adversary;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;

class GenerateTest {
    @TempDir
    Path folder;

    private Path generate(String name, String... arguments) {
        Path file = folder.resolve(name);
        assertThat(Run.of(Stream.concat(Stream.of("generate", "-o", file), Arrays.stream(arguments))
                                .toArray())
                        .err())
                .isEmpty();
        return file;
    }

    private static String solved(Path file, String... more) {
        return Run.of(Stream.concat(Stream.of("solve", file, "--effort", 0, "--json"), Arrays.stream(more))
                        .toArray())
                .json()
                .get("solution")
                .toString();
    }

    @ParameterizedTest
    @CsvSource({
        "assignment,matrix,",
        "assignment,orlib-assign,",
        "pisinger,pisinger,",
        "chu-beasley,orlib-mknap,",
        "falkenauer,bpp,",
        "triplets,orlib-binpack,",
        "falkenauer,vbp,dimensions=3",
        "taillard,taillard,",
        "braun,etc,"
    })
    void aPublicFormatHoldsTheSameInstance(String family, String format, String knob) {
        String knobs = knob == null ? "tasks=12" : knob;
        assertThat(solved(generate("public", family, "--set", knobs, "--to", format), "--format", format))
                .isEqualTo(solved(generate("native.json", family, "--set", knobs)))
                .isNotEqualTo("null");
    }

    @Test
    void graphsAreWrittenOnlyWhereNothingIsLost() {
        assertThat(solved(generate("g.dot", "layered", "--set", "heterogeneity=0", "--to", "dot"), "--processors", "8"))
                .isEqualTo(solved(generate("g.json", "layered", "--set", "heterogeneity=0")));
        assertThat(Run.of(
                                "solve",
                                generate("g.stg", "fork-join", "--set", "heterogeneity=0,ccr=0", "--to", "stg"),
                                "--processors",
                                8,
                                "--solver",
                                "heft")
                        .out())
                .contains("102 tasks");
        assertThat(Run.of("generate", "layered", "--to", "stg", "-o", folder.resolve("no.stg"))
                        .err())
                .contains("cannot hold unlike processors");
        assertThat(folder.resolve("no.stg")).doesNotExist();
    }

    @Test
    void aSuiteHasAFileForEachSeedThatRecordsIt() throws IOException {
        generate("s.json", "facebook", "--count", "2", "--seed", "7", "--tasks", "50");
        assertThat(folder.resolve("s-8.json"))
                .hasSameBinaryContentAs(generate("one.json", "facebook", "--seed", "8", "--tasks", "50"));
        assertThat(Files.readString(folder.resolve("s-7.json")))
                .contains("\"family\":\"facebook\",\"seed\":\"7\",\"tasks\":\"50\"", "\"load\":\"0.8\"");
    }

    @Test
    void thePlantedOptimumIsFoundAndProved() {
        Run run = Run.of("solve", generate("p.json", "planted", "--tasks", "9"), "--json");
        assertThat(run.json().get("status").asString() + " " + run.json().get("value"))
                .isEqualTo("optimal 600");
    }

    @Test
    void theAdversaryMakesTheGapWider() {
        Adversary adversary = new Adversary(Family.named("layered"), "heft", "peft", null);
        Order order = Order.of(1, Map.of("tasks", "8", "width", "3", "processors", "2"));
        Adversary.Worst worst = adversary.search(order, 400);
        assertThat(worst.ratio())
                .isGreaterThan(adversary.search(order, 20).ratio())
                .isGreaterThan(1.2);
        assertThat(Run.of(
                                "generate",
                                "adversarial",
                                "--from",
                                "taillard",
                                "--solvers",
                                "cds,neh",
                                "--steps",
                                50,
                                "-o",
                                folder.resolve("a.json"))
                        .out())
                .contains("times as badly as neh");
    }
}
