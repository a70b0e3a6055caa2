package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
    private static final Path NIGHTLY = Path.of("../examples/nightly-batch.yaml");

    @TempDir
    Path folder;

    @Test
    void aWrittenPlanChecksWithTheSameValue() {
        Path plan = folder.resolve("plan.json");
        Run solved = Run.of("solve", NIGHTLY, "--effort", 20_000, "--objective", "response", "-o", plan, "--json");
        assertThat(solved.json().propertyNames())
                .containsExactly(
                        "format",
                        "problem",
                        "solver",
                        "status",
                        "objective",
                        "value",
                        "bound",
                        "seconds",
                        "seed",
                        "reason",
                        "metrics",
                        "solution");
        Run checked = Run.of("check", NIGHTLY, plan, "--objective", "response", "--json");
        assertThat(checked.exit()).isZero();
        assertThat(checked.json().get("value")).isEqualTo(solved.json().get("value"));
    }

    @ParameterizedTest
    @CsvSource({"matching, 13.4, columns", "knapsack, 250, items", "packing, 3.77, bins", "classes, 1.732, shares"})
    void formalProblemsSolveAndCheckLikeScenarios(String problem, double optimum, String key) throws IOException {
        Path example = Path.of("../examples/" + problem + ".yaml");
        Path plan = folder.resolve("plan.json");
        JsonNode result = Run.of("solve", example, "--effort", 50_000_000, "--threads", 1, "-o", plan, "--json")
                .json();
        assertThat(result.get("status").asString()).isEqualTo("optimal");
        assertThat(result.get("value").asDouble()).isCloseTo(optimum, within(1e-3));
        assertThat(Run.of("check", example, plan, "--json").json().get("value")).isEqualTo(result.get("value"));
        String broken = Map.of(
                        "columns",
                        "[0, 0, 0, 0, 0, 9]",
                        "items",
                        "[0, 0, 1, 2, 3, 4]",
                        "bins",
                        "[{\"type\": 0, \"items\": [0, 1, 2]}]",
                        "shares",
                        "[[1, 1, 1], [1, 0, 0], [0, 0, -1]]")
                .get(key);
        Run checked = Run.of(
                "check",
                example,
                Files.writeString(plan, "{\"solution\": {\"" + key + "\": " + broken + "}}"),
                "--json");
        assertThat(checked.exit()).isEqualTo(1);
        assertThat(checked.json().get("violations").findValuesAsString("rule"))
                .contains("capacity")
                .hasSizeGreaterThan(1);
    }

    @Test
    void checkListsEveryViolationOfAnyonesPlan() throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
                cluster: {servers: [{name: box, cores: 1}]}
                jobs: [{name: a, stages: [{name: map, tasks: 3, work: 5}]}]
                """);
        Path plan = Files.writeString(folder.resolve("theirs"), """
                {"made_by": {"tool": "other"}, "solution": {"tasks": [
                  {"job": "a", "stage": "map", "task": 0, "node": "box", "start": 0, "end": 5.000000000001},
                  {"job": "a", "stage": "map", "task": 1, "node": "box", "tier": null, "start": 4, "end": 8}]}}
                """);
        Run run = Run.of("check", scenario, plan);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out().lines().map(String::strip))
                .containsExactly(
                        "status     infeasible: 3 violations",
                        "a/map[2] never finishes",
                        "a/map[1] on box at 4s: lasts 4s, but needs 5s",
                        "a/map[1] on box at 4s: brings the use of cores to 2, but there is room for 1");
        JsonNode overload = Run.of("check", scenario, plan, "--json")
                .json()
                .get("violations")
                .get(2);
        assertThat(overload.toString())
                .contains("\"node\":\"box\",\"time\":4,\"capacity\":1,\"resource\":\"cores\",\"used\":2");
    }

    @Test
    void anImportedTraceSolves() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.txt"), "j0\t0\t0\t1000000000\t500000000\t1000\n");
        Path scenario = folder.resolve("day.json");
        Run imported = Run.of(
                "import",
                trace,
                "--format",
                "swim",
                "--cluster",
                "../examples/clusters/twenty-nodes.yaml",
                "--block-size",
                "100MB",
                "-o",
                scenario);
        assertThat(imported.out()).contains("1 job with 11 tasks", "100MB");
        assertThat(Run.of("solve", scenario, "--solver", "list").exit()).isZero();
    }

    @Test
    void solversAreListedWithTheirProblems() {
        assertThat(Run.of("list", "solvers", "--json").json()).anySatisfy(solver -> {
            assertThat(solver.get("name").asString()).isEqualTo("local-search");
            assertThat(solver.get("problems").toString()).contains("cluster");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve missing.yaml               | missing.yaml: there is no such file
            solve FILE --solver lst          | did you mean 'list'?
            solve FILE --objective speed     | unknown objective 'speed'; did you mean
            solve FILE --time soon           | --time: 'soon' is not a time
            solve FILE --threads 0           | threads is 0
            solve FILE --tim 1               | did you mean --time?
            solve FILE -o FILE               | also an input
            solve FILE -o nowhere/plan.json  | there is no such folder
            check FILE FILE                  | no 'solution'
            slove FILE                       | solve
            """)
    void badUsageGetsOneMessage(String arguments, String message) {
        Run run =
                Run.of((Object[]) arguments.replace("FILE", NIGHTLY.toString()).split(" ", -1));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message).hasLineCount(1);
    }

    @Test
    void namesCannotDriveTheTerminal() throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), "jobs: [{name: \"a\\e[2J\", stages: []}]");
        assertThat(Run.of("solve", scenario).err()).contains("'a?[2J'");
    }
}
