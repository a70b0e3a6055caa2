package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkflowFilesTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static double value(Run run) {
        assertThat(run.err()).isEmpty();
        return run.json().get("value").asDouble();
    }

    private Path fork() throws IOException {
        return file("fork.xml", """
                <adag><job id="a" runtime="1"><uses file="x" link="output" size="2000000"/><uses file="y" link="output" size="9000000"/></job>
                <job id="b" runtime="4"><uses file="x" link="input" size="7"/></job>
                <job id="c" runtime="4"><uses file="y" link="input" size="9000000"/></job>
                <child ref="b"><parent ref="a"/></child><child ref="c"><parent ref="a"/></child></adag>""");
    }

    @Test
    void anEdgeCarriesTheFilesThatTheChildReadsAtTheParentsSize() throws IOException {
        assertThat(value(Run.of("solve", fork(), "--processors", 2, "--json"))).isEqualTo(5);
        assertThat(value(Run.of("solve", fork(), "--processors", 2, "--bandwidth", "1MB/s", "--json")))
                .isEqualTo(1 + 2 + 4);
    }

    @Test
    void aClusterGivesAProcessorForEachCore() throws IOException {
        Path cluster = file(
                "c.yaml",
                "{network: {rack: 1MB/s}, servers: [{name: fast, cores: 2, speed: 2}, {name: slow, cores: 1}]}");
        assertThat(value(Run.of("solve", fork(), "--cluster", cluster, "--json")))
                .isEqualTo(2.5);
        assertThat(Run.of("solve", fork()).err()).contains("--processors");
    }

    @Test
    void eachPublicFormatIsRead() throws IOException {
        assertThat(value(Run.of(
                        "solve",
                        file(
                                "t.txt",
                                "number of jobs, number of machines :\n3 2 17 9 9\nprocessing times :\n3 1 2\n1 4 2\n"),
                        "--json")))
                .isEqualTo(8);
        assertThat(value(Run.of("solve", file("e.0", "3 2 0\n1.5\n9\n9\n2\n1\n1\n"), "--json")))
                .isEqualTo(2.5);
        assertThat(value(Run.of(
                        "solve",
                        file("g.stg", "2\n0 0 0\n1 3 1 0\n2 4 1 0\n3 0 2 1 2\n# end\n"),
                        "--processors",
                        2,
                        "--json")))
                .isEqualTo(4);
        assertThat(value(Run.of(
                        "solve",
                        file(
                                "g.dot",
                                "digraph g { a [Weight=1]; b [weight=4]; c [Weight=4]; a -> b [Weight=2]; a -> c [Weight=9]; }"),
                        "--processors",
                        2,
                        "--json")))
                .isEqualTo(7);
    }

    @Test
    void cyclesNegativeTimesAndEntitiesAreRefused() throws IOException {
        assertThat(Run.of(
                                "solve",
                                file("c.dot", "digraph { a [Weight=1]; b [Weight=1]; a -> b; b -> a; }"),
                                "--processors",
                                2)
                        .err())
                .contains("cycle: a after b after a");
        assertThat(Run.of(
                                "solve",
                                file("n.yaml", "{problem: workflow, processors: 2, tasks: [{name: sort, time: -1}]}"))
                        .err())
                .contains("'sort' is -1");
        Path secret = file("secret", "7");
        Run run = Run.of(
                "solve",
                file(
                        "x.xml",
                        "<!DOCTYPE adag [<!ENTITY e SYSTEM \"" + secret.toUri()
                                + "\">]><adag><job id=\"a\"><profile key=\"runtime\">&e;</profile></job></adag>"),
                "--processors",
                1);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flowshop", "workflow"})
    void theExamplesPlanChecks(String name) {
        Path plan = folder.resolve("plan.json");
        Run solved = Run.of("solve", "../examples/" + name + ".yaml", "-o", plan, "--json");
        assertThat(solved.json().get("status").asString()).isEqualTo("optimal");
        assertThat(value(Run.of("check", "../examples/" + name + ".yaml", plan, "--json")))
                .isEqualTo(value(solved));
    }

    @Test
    void theCheckersListEveryViolation() throws IOException {
        Path problem = file(
                "w.yaml",
                "{problem: workflow, processors: 2, tasks: [2, 2, 2, 2], edges: [{from: 0, to: 1, delay: 3}]}");
        Path plan = file("p.json", """
                {"solution": {"tasks": [{"task": "0", "processor": 0, "start": 0, "end": 2}, {"task": "1", "processor": 1, "start": 4.5, "end": 6.5},
                {"task": "2", "processor": 0, "start": 1, "end": 2.5}, {"task": "9", "processor": 0, "start": 9, "end": 11}]}}""");
        assertThat(Run.of("check", problem, plan).out())
                .contains(
                        "5 violations",
                        "its data takes 3",
                        "lasts 1.5, but needs 2",
                        "overlaps '0'",
                        "'3' never runs",
                        "no task '9'");
        assertThat(Run.of(
                                "check",
                                "../examples/flowshop.yaml",
                                file("o.json", "{\"solution\": {\"order\": [0, 0, 1, 2, 3, 4, 6]}}"))
                        .out())
                .contains("3 violations", "billing is in the order 2 times", "no job 6");
    }
}
