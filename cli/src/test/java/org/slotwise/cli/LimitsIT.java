package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.github.luben.zstd.Zstd;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In a heap of 256 MiB, what is past a limit is refused by that limit's name, and what only outgrows the heap says so. */
class LimitsIT {
    private static final String CLUSTER =
            "cluster: {servers: [{name: n, count: 20, cores: 4, storage: {d: {read: 9MB/s, write: 9MB/s}}}]}\n";
    private static final String TASKS = "past the limit of 20,000,000";
    private static final String NODES = "past the limit of 50,000";
    private static final String NESTING = "nesting is past the limit of 200";
    private static final String CUT_SHORT = "the file ends where";
    private static final String HEAP = "raise it, as in JAVA_OPTS=-Xmx";
    private static final int DEEP = 100_000;

    @TempDir
    Path folder;

    private static String job(String keys, String stage) {
        return CLUSTER + "jobs: [{name: j, " + keys + " stages: [{name: s, work: 1, " + stage + "}]}]";
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    /** In a run of seconds, the optimising compiler takes more time than it saves. */
    private static String briefly(String heap) {
        return "JAVA_OPTS='-XX:TieredStopAtLevel=1 -Xmx" + heap + "'";
    }

    private void assertRefused(String arguments, String cause) throws Exception {
        Run run = Launch.run(folder, arguments);
        assertThat(run.err())
                .startsWith("slotwise: ")
                .contains(cause)
                .hasLineCount(1)
                .hasSizeLessThan(500);
        assertThat(run.exit()).isEqualTo(2);
    }

    static Stream<Arguments> smallFiles() {
        return Stream.of(
                arguments("tasks.yaml", job("", "tasks: 1000000000000"), TASKS),
                arguments("times.yaml", job("every: 1, times: 19999999,", "tasks: 2"), TASKS),
                arguments(
                        "replicas.yaml",
                        job("", "tasks: 20000000, input: 1B, replication: 2000000000"),
                        "limit of 200,000,000"),
                arguments("nodes.yaml", "cluster: {servers: [{name: n, count: 50001, cores: 1}]}", NODES),
                arguments("years.yaml", job("every: 1y, times: 12,", ""), "past the limit of ten years"),
                arguments(
                        "copies.json",
                        "{\"job.count\": 1000000, \"job.tasks\": [{\"count\": 100, \"container.duration.ms\": 1}]}",
                        TASKS),
                arguments("demand.vbp", "1\n9\n1\n1 2000000000", TASKS),
                arguments("side.orlib-assign", "100000\n1", "limit of 200,000,000"),
                arguments("declared.stg", "19999990\n0 0 0", CUT_SHORT),
                arguments("declared.txt", "19999999 10 0\n1", "fits no format"),
                arguments(
                        "aliases.yaml",
                        "x-0: &a0 [{name: q}]\n"
                                + lines(
                                        30,
                                        i -> "x-%d: &a%1$d [{name: p, queues: *a%d}, {name: q, queues: *a%2$d}]"
                                                .formatted(i + 1, i))
                                + "scheduler: {queues: *a30}",
                        "aliases expand past the limit"),
                arguments(
                        "entities.dax",
                        "<!DOCTYPE adag [<!ENTITY e0 'ha'>"
                                + lines(30, i -> "<!ENTITY e%d '&e%d;&e%2$d;'>".formatted(i + 1, i))
                                + "]><adag><job id='&e30;' runtime='1'/></adag>",
                        "\"e30\" was referenced, but not declared"),
                arguments("deep.json", "{\"x-a\": " + "[".repeat(DEEP), "nesting depth"),
                arguments("deep.yaml", "x-a: " + "[".repeat(DEEP), "Nesting Depth exceeded max 200"),
                arguments("deep.dax", "<adag>" + "<a>".repeat(DEEP), NESTING),
                arguments("deep.dot", "digraph {" + "{".repeat(DEEP) + "}".repeat(DEEP) + "}", NESTING));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("smallFiles")
    void aSmallFileThatAsksForTooMuch(String name, String content, String cause) throws Exception {
        Files.writeString(folder.resolve(name), content);
        assertRefused("solve " + name, cause);
    }

    /** Frames of zstd follow one another, so 4.5 GiB take a moment to pack. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    spaces.json | ` `                | ` ` | past the limit of 4GiB
                    items.yaml  | `x-a: [`           | 1,  | past the limit of 16MiB; a large document must be JSON
                    text.json   | {"problem": "      | a   | exceeds the maximum allowed (65536)
                    line.csv    | 1,                 | 1   | the line is past the limit
                    word.bpp    | `3 `               | 1   | the capacity is past the limit of 1,000 characters
                    tag.dax     | <adag name="       | a   | a tag, a text or a comment is past the limit
                    name.dot    | `digraph { `       | a   | past the limit of
                    """)
    void anEndlessPackedFile(String name, String start, String filling, String cause) throws Exception {
        byte[] frame =
                Zstd.compress(filling.repeat((16 << 20) / filling.length()).getBytes(StandardCharsets.UTF_8), 1);
        try (OutputStream out = Files.newOutputStream(folder.resolve(name + ".zst"))) {
            out.write(Zstd.compress(start.getBytes(StandardCharsets.UTF_8)));
            for (int i = 0; i < 288; i++) {
                out.write(frame);
            }
        }
        assertRefused("solve " + name + ".zst", cause);
    }

    @Test
    void anOrderPastALimit() throws Exception {
        assertRefused("generate facebook --tasks 1000000000000 -o out.json", "give 1 to 20000000");
        assertRefused("generate assignment --tasks 20000000 -o out.json", "past the limit");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLongChainNeedsNoDeepStack() throws Exception {
        Files.writeString(
                folder.resolve("chain.json"),
                "{\"cluster\": {\"servers\": [{\"name\": \"n\", \"cores\": 1}]}, \"jobs\": ["
                        + lines(
                                30_000,
                                i ->
                                        "{\"name\": \"j%d\", \"after\": [%s], \"stages\": [{\"name\": \"s\", \"work\": 1}]},"
                                                .formatted(i, i == 29_999 ? "" : "\"j" + (i + 1) + "\""))
                        + "]}");
        Files.writeString(
                folder.resolve("chain.dot"), "digraph { node [Weight=1]\n" + lines(29_999, i -> i + " ->") + "last }");
        for (String file : List.of("chain.json", "chain.dot --processors 2")) {
            Run run = new Launch(folder, briefly("256m"), "solve --json --time 1s " + file).finish();
            assertThat(run.err()).isEmpty();
            assertThat(run.json().get("value").asInt()).isEqualTo(30_000);
        }
    }

    @Test
    void aFullHeapSaysHowToRaiseIt() throws Exception {
        Files.writeString(folder.resolve("reading.yaml"), job("every: 1, times: 19999999,", ""));
        assertRefused("solve reading.yaml", HEAP);
    }

    @Test
    void soDoesOneThatFillsInSearchThreads() throws Exception {
        assertThat(Run.of("generate", "pipelines", "--tasks", 30_000, "-o", folder.resolve("in.json"))
                        .exit())
                .isZero();
        String solve = "solve in.json --solver local-search ";
        assertThat(new Launch(folder, briefly("40m"), solve + "--effort 1 --threads 1")
                        .finish()
                        .exit())
                .isZero();
        Run crowded = new Launch(folder, briefly("40m"), solve + "--time 1m --threads 256").finish();
        assertThat(crowded.err()).contains(HEAP).hasLineCount(1);
        assertThat(crowded.exit()).isEqualTo(2);
    }

    @Test
    void aWorkersFullHeapFailsOnlyItsOwnRun() throws Exception {
        Files.writeString(folder.resolve("large.yaml"), job("", "tasks: 8000000"));
        Files.writeString(folder.resolve("small.yaml"), job("", ""));
        Run run = Launch.run(folder, "compare large.yaml small.yaml --solvers list --effort 1 -o results.csv");
        assertThat(run.err())
                .contains("list on large.yaml: it ran out of memory; raise the heap, as in JAVA_OPTS=-Xmx");
        assertThat(folder.resolve("results.csv")).content().contains("small.yaml,cluster,makespan,list,1,optimal");
    }
}
