package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Parcel;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Reply;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.text.Sheet;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;
import tools.jackson.databind.JsonNode;

class CompareTest {
    private static final String SHOP = "../examples/flowshop.yaml";

    @TempDir
    Path folder;

    private static List<Map<String, String>> rows(Path file) {
        List<Map<String, String>> rows = new ArrayList<>();
        Sheet.read(file, List.of(Set.of("key")), rows::add);
        return rows;
    }

    private static List<Map<String, String>> untimed(Path file) {
        List<Map<String, String>> rows = rows(file);
        rows.forEach(row -> row.keySet().removeIf(column -> column.startsWith("seconds") || column.equals("trace")));
        return rows;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aKilledExperimentResumesToTheSameRows() throws Exception {
        Path experiment = write(
                "e.yaml",
                "instances: [{family: taillard, tasks: 30, count: 4}]\nsolvers: [ga, neh]\nseeds: 2\neffort: 100000\n");
        Path whole = folder.resolve("whole.csv");
        Path broken = folder.resolve("broken.csv");
        assertThat(Run.of("compare", "--experiment", experiment, "-o", whole).exit())
                .isZero();
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "compare",
                        "--experiment",
                        experiment.toString(),
                        "--parallel",
                        "1",
                        "-o",
                        broken.toString())
                .start();
        while (process.isAlive()
                && (!Files.exists(broken) || Files.readAllLines(broken).size() < 4)) {
            Thread.sleep(5);
        }
        process.destroyForcibly().waitFor();
        List<Map<String, String>> before = rows(broken);
        assertThat(before).hasSizeBetween(3, 15);
        Files.writeString(broken, "taillard-30#4,flowshop,makespan,neh,2,feas", StandardOpenOption.APPEND);

        assertThat(Run.of("compare", "--experiment", experiment, "-o", broken).exit())
                .isZero();
        assertThat(untimed(broken)).hasSize(16).isEqualTo(untimed(whole));
        assertThat(rows(broken).get(0).get("trace"))
                .as("a finished row is not run again")
                .isEqualTo(before.get(0).get("trace"));
    }

    @Test
    void aChangedInstanceOrSettingIsRunAgainAndTheOldRowKept() throws IOException {
        String shop = "problem: flowshop\nstages: [a, b]\njobs: [{name: j, times: [%d, 2]}]\n";
        Path file = write("=1+1.yaml", shop.formatted(1));
        Path results = folder.resolve("r.csv");
        Run.of("compare", file, "--solvers", "neh", "--effort", 10, "-o", results);
        write("=1+1.yaml", shop.formatted(5));
        Run.of("compare", file, "--solvers", "neh", "--effort", 10, "-o", results);
        assertThat(rows(results)).extracting(row -> row.get("value")).containsExactly("7");
        Run.of("compare", file, "--solvers", "neh", "--effort", 11, "-o", results);
        assertThat(rows(folder.resolve("r.earlier.csv")))
                .extracting(row -> row.get("value"))
                .containsExactly("3", "7");
        assertThat(results).content().contains("\n'=1+1.yaml,");
    }

    @Test
    void aReasonThatNamesManyLateJobsIsReadBack() throws IOException {
        Path late = write(
                "late.yaml",
                "{cluster: {servers: [{name: n, cores: 1}]}, jobs: [{name: j, every: 10, times: 400, within: 5, stages: [{name: s, work: 1}]}]}");
        Path plan = write(
                "plan.csv",
                IntStream.rangeClosed(1, 400)
                        .mapToObj(i -> "j#%d,s,0,n,%d,%d\n".formatted(i, 9000 + i, 9001 + i))
                        .collect(Collectors.joining("", "job,stage,task,node,start,end\n", "")));
        Path results = folder.resolve("r.csv");
        Object[] compare = {
            "compare", late, "--solvers", "list", "--effort", 1, "--plan", "theirs=" + plan, "-o", results
        };
        Run.of(compare);
        assertThat(Run.of(compare).exit()).isZero();
        assertThat(rows(results)).extracting(row -> row.get("status")).containsExactly("optimal", "late");

        Files.writeString(results, Files.readString(results).replace(",3991,", ",1e999999999,"));
        assertThat(Run.of(compare).err()).contains("r.csv: the row with key", "cannot be read");
    }

    @Test
    void anotherFileIsNotOverwrittenWithResults() throws IOException {
        Path notes = write("notes.csv", "name,age\nx,1\n");
        assertThat(Run.of("compare", SHOP, "-o", notes).exit()).isEqualTo(2);
        assertThat(notes).hasContent("name,age\nx,1\n");
    }

    @Test
    void enteredPlansAreCheckedAndALatePlanRanksBelowAWorseOneOnTime() throws IOException {
        Path scenario = write("s.yaml", """
                cluster: {servers: [{name: n, count: 1, cores: 1}]}
                jobs:
                  - {name: long, deadline: 10s, stages: [{name: s, tasks: 1, work: 10s}]}
                  - {name: short, stages: [{name: s, tasks: 1, work: 2s}]}
                """);
        String plan = "job,stage,task,node,start,end\nlong,s,0,n-1,%d,%d\nshort,s,0,n-1,%d,%d\n";
        JsonNode result = Run.of(
                        "compare",
                        scenario,
                        "--objective",
                        "response",
                        "--solvers",
                        "fifo",
                        "--json",
                        "--plan",
                        "hasty=" + write("late.csv", plan.formatted(2, 12, 0, 2)),
                        "--plan",
                        "cheat=" + write("overlap.csv", plan.formatted(0, 10, 0, 2)),
                        "--best",
                        write("best.csv", "Instance;Best\nS.yaml;10\n"))
                .json();
        assertThat(result.get("rows")
                        .valueStream()
                        .map(row -> row.get("verdict").asString() + " " + row.get("value")))
                .containsExactly("accepted 11", "late 7", "rejected null");
        assertThat(result.get("solvers")
                        .valueStream()
                        .map(one ->
                                one.get("solver").asString() + one.get("wins") + one.get("late") + one.get("no_plan")))
                .containsExactly("fifo100", "hasty010", "cheat001");
        assertThat(result.get("rows").get(0).get("gap_to_known").asDouble()).isEqualTo(0.1);
    }

    @Test
    void testsArePairedByInstanceAndCorrected() throws IOException {
        Path experiment = write(
                "e.yaml",
                "instances: [{family: assignment, tasks: 40, count: 8}]\nsolvers: jv, auto, greedy\nseeds: 2\n");
        JsonNode tests =
                Run.of("compare", "--experiment", experiment, "--json").json().get("tests");
        assertThat(tests.get(0).get("p").asDouble()).as("auto and jv tie").isEqualTo(1);
        assertThat(tests.get(1).get("won").asInt()).isEqualTo(8);
        assertThat(tests.get(1).get("p").asDouble()).isCloseTo(2 / 256.0, within(1e-12));
        assertThat(tests.get(2).get("p_adjusted").asDouble()).isCloseTo(3 * 2 / 256.0, within(1e-12));
    }

    @Test
    void aGraphsBestValueIsThatForItsProcessors() throws IOException {
        Path graph = write("g.dot", "digraph g { a [Weight=4]; b [Weight=4]; }");
        Path best = write("best.csv", "instance,processors,best\ng.dot,1,8\ng.dot,2,4\nflowshop.yaml,,195\n");
        assertThat(Run.of("compare", graph, SHOP, "--processors", 2, "--best", best, "--solvers", "auto", "--json")
                        .json()
                        .get("rows")
                        .valueStream()
                        .map(row -> row.get("instance").asString() + " " + row.get("best_known")))
                .containsExactly("g.dot@2 4", "flowshop.yaml 195");
    }

    @Test
    void mistakesAreFoundBeforeAnyRun() {
        assertThat(Run.of("compare", SHOP, "--solvers", "nehh").err()).contains("neh");
        assertThat(Run.of("compare", SHOP, "--seeds", 0).exit()).isEqualTo(2);
        assertThat(Run.of("compare", SHOP, "--spark", "local").err()).contains("spark-submit");
    }

    record Mishap(String kind) implements Errand<String> {
        @Override
        public String perform() {
            switch (kind) {
                case "crash" -> Runtime.getRuntime().halt(134);
                case "hang" -> new CompletableFuture<String>().join();
                case "memory" -> System.out.println(new long[Integer.MAX_VALUE].length);
                default -> System.out.print("chatter from native code");
            }
            return "done";
        }
    }

    @Test
    void aCrashAnOverrunAndAFullHeapEachCostOneErrand() {
        Duration ample = Duration.ofMinutes(1);
        try (Processes processes = new Processes(1)) {
            assertThat(processes.perform(new Mishap("crash"), ample))
                    .isEqualTo(new Reply.Failed<>("its process crashed, with status 134"));
            assertThat(processes.perform(new Mishap("hang"), Duration.ofSeconds(1)))
                    .isEqualTo(new Reply.Failed<>("it overran, and was killed after 1 s"));
            assertThat(processes.perform(new Mishap("memory"), ample).toString())
                    .contains("out of memory");
            assertThat(processes.perform(new Mishap("none"), ample)).isEqualTo(new Reply.Done<>("done"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"flowshop", "knapsack", "matching", "packing", "workflow", "classes", "nightly-batch"})
    void aProblemSurvivesItsJourneyToAWorker(String example) {
        Loaded<?> loaded = Problems.read(Path.of("../examples/" + example + ".yaml"));
        Settings settings = Settings.ofEffort(1000).withThreads(1);
        assertThat(Solvers.solve(Parcel.of(loaded.problem(), null).open().problem(), settings)
                        .value())
                .isEqualTo(Solvers.solve(loaded.problem(), settings).value());
    }
}
