package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slotwise.instances.text.Inputs;

/** An output that could not be written, or that is an input, is refused before any work. */
class OutputGuardsTest {
    /** Each ends with a flag that names an output. With a day to search, a refusal that came after the search would time out. */
    private static final List<String> WRITERS = List.of(
            "solve @in.yaml --time 1d -o",
            "solve @in.yaml --time 1d --html",
            "check @in.yaml @plan.json --html",
            "simulate @in.yaml --plan @plan.json --scheduler-config @fair.xml -o",
            "simulate @in.yaml --plan @plan.json --html",
            "size @in.yaml --prices @prices.csv --time 1d -o",
            "size @in.yaml --prices @prices.csv --time 1d --witness",
            "size @in.yaml --prices @prices.csv --time 1d --html",
            "compare @in.yaml --best @best.csv --plan theirs=@plan.json --time 1d -o",
            "compare @in.yaml --best @best.csv --plan theirs=@plans/ --time 1d --html",
            "compare --experiment @experiment.yaml --time 1d --html",
            "import @logs/ --cluster @servers.csv --profiles @profiles.yaml -o",
            "generate fitted --from @in.yaml --cluster @servers.csv -o",
            "extract @in.yaml --as packing --cluster @servers.csv -o",
            "rewrite @in.yaml --rewrite compress -o");

    /** What a command reads by way of another of its arguments. */
    private static final Map<String, List<String>> WITHIN = Map.of(
            "logs/", List.of("logs/old/billing"),
            "plans/", List.of("plans/in.json"),
            "experiment.yaml", List.of("experiment.yaml", "logs/old/billing", "best.csv"));

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.createDirectories(folder.resolve("logs/old"));
        Files.createDirectories(folder.resolve("plans"));
        for (Map.Entry<String, String> copy : Map.of(
                        "in.yaml", "../examples/nightly-batch.yaml",
                        "prices.csv", "../examples/prices.csv",
                        "servers.csv", "../examples/servers.csv",
                        "logs/old/billing", "../examples/spark-events/billing",
                        "fair.xml", "src/test/seeds/fair-scheduler.xml",
                        "profiles.yaml", "src/test/seeds/profiles.yaml")
                .entrySet()) {
            Files.copy(Path.of(copy.getValue()), folder.resolve(copy.getKey()));
        }
        Files.writeString(folder.resolve("plan.json"), "{}");
        Files.writeString(folder.resolve("plans/in.json"), "{}");
        Files.writeString(folder.resolve("best.csv"), "instance,best\nin.yaml,1\nlogs,1\n");
        Files.writeString(folder.resolve("experiment.yaml"), "{instances: [logs], best: best.csv}");
    }

    static List<String> writers() {
        return WRITERS;
    }

    private Run run(String command) {
        return Run.of(Stream.of(command.split(" ", -1))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
    }

    private void assertRefused(String command, String cause) {
        Run run = run(command);
        assertThat(run.err()).as(command).contains(cause);
        assertThat(run.exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("writers")
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noInputIsOverwrittenUnderAnyOfItsNames(String command) throws IOException {
        List<String> inputs = Pattern.compile("@(\\S+)")
                .matcher(command)
                .results()
                .flatMap(input -> WITHIN.getOrDefault(input.group(1), List.of(input.group(1))).stream())
                .toList();
        for (String name : inputs) {
            Path input = folder.resolve(name);
            String before = Files.readString(input);
            Path soft = Files.createSymbolicLink(folder.resolve("soft"), input);
            Path hard = Files.createLink(folder.resolve("hard"), input);
            for (String output : List.of("plans/../" + name, "soft", "hard")) {
                assertRefused(command + " @" + output, "also an input");
            }
            assertThat(input).hasContent(before);
            Files.delete(soft);
            Files.delete(hard);
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anUnwritablePathIsFoundFirst(String command) {
        assertRefused(command + " @missing/out", "there is no such folder");
        assertRefused(command + " @plans", "this is a folder");
        assertRefused(command + " @in.yaml/out", "cannot write it");
        assertRefused(command + " @" + "n".repeat(300), "cannot write it");
    }

    @Test
    void twoOutputsAreOneFileThroughALinkToo() throws IOException {
        Files.createSymbolicLink(folder.resolve("same"), folder.resolve("plans"));
        assertRefused("solve @in.yaml -o @plans/new --html @same/new", "two outputs are the same file");
    }

    @Test
    void aSuiteIsCheckedWholeBeforeItsFirstFileIsWritten() throws IOException {
        Files.copy(folder.resolve("in.yaml"), folder.resolve("suite-3.yaml"));
        assertRefused(
                "generate fitted --from @suite-3.yaml --count 3 -o @suite.yaml", "suite-3.yaml: this is also an input");
        assertThat(folder.resolve("suite-1.yaml")).doesNotExist();
    }

    @Test
    void whatCompareWritesUnaskedIsGuardedToo() throws IOException {
        String compare = "compare ../examples/knapsack.yaml --solvers greedy --effort 1 --keep-plans @kept -o @r.csv";
        assertThat(run(compare).exit()).isZero();
        Path kept = Inputs.filesIn(folder.resolve("kept")).findFirst().orElseThrow();
        assertRefused(compare + " --plan old=" + kept, "also an input");
        assertRefused(compare + " --html @r.earlier.csv", "two outputs are the same file");
        assertRefused(compare.replace("@kept", "@in.yaml"), "this is a file; name a folder");
    }
}
