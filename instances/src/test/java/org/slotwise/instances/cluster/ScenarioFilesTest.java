package org.slotwise.instances.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.fixtures.RandomScenarios;
import org.slotwise.model.cluster.scenario.Scenario;

class ScenarioFilesTest {
    private static final String CLUSTER = "cluster: {servers: [{name: n, cores: 2}]}\n";

    @TempDir
    Path folder;

    @Property(tries = 150, seed = "1")
    void whatIsWrittenReadsBackEqual(@ForAll long seed) {
        String written = json(RandomScenarios.tiny(seed % 1_000_000));
        Scenario read = ScenarioReader.parse(written);
        assertThat(read)
                .usingRecursiveComparison()
                .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
                .isEqualTo(RandomScenarios.tiny(seed % 1_000_000));
    }

    private static String json(Scenario scenario) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ScenarioWriter.write(scenario, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void aliasesResolveAndOwnKeysOverrideMergedOnes() {
        Scenario scenario = ScenarioReader.parse("""
                x-base: &base {cores: 2, memory: 4GiB, speed: 2}
                x-fast: &fast {<<: *base, speed: 3}
                cluster:
                  servers:
                    - {cores: 8, <<: [*fast, *base], name: no}
                jobs:
                  - {name: 007, stages: &stages [{name: s, work: 5}]}
                  - {name: b, after: 007, stages: *stages}
                """);
        assertThat(scenario).isEqualTo(ScenarioReader.parse("""
                cluster: {servers: [{name: "no", cores: 8, memory: 4GiB, speed: 3}]}
                jobs:
                  - {name: "007", stages: [{name: s, work: 5}]}
                  - {name: b, after: ["007"], stages: [{name: s, work: 5}]}
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkLineEndsAndLetterCaseChangeNothing(String charset) throws IOException {
        Scenario clean =
                ScenarioReader.parse(CLUSTER + "jobs: [{name: été, stages: [{name: s, kind: map, work: 5s}]}]");
        String typed = "\uFEFF" + """
                {"Cluster": {"SERVERS": [{"Name": "n", "Cores": "2"}]},

                "Jobs": [{"name": "été", "user": null, "stages": [{"name": "s", "kind": "Map", "work": "5 S"}]}]}
                """.replace("\n", "\r\n");
        for (String name : List.of("typed.json", "typed.yaml")) {
            assertThat(ScenarioReader.read(Files.write(folder.resolve(name), typed.getBytes(charset))))
                    .isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {name: a, relaese: 1, stages: [{name: s}]}                  | line 2, jobs[0].relaese: unknown key 'relaese'; did you mean 'release'?
            {name: a, stages: [{name: s, work: [1, x]}]}                | jobs[0].stages[0].work[1]: 'x' is not a time
            {name: a, stages: [{name: s, work: 1, Work: 2}]}            | is there twice
            {name: a, stages: [{name: s, tasks: 3, work: [1, 2]}]}      | 'work' lists 2 values for 3 tasks
            {name: a, stages: [{name: s, tasks: 1000000000000}]}        | past the limit of 20,000,000
            {name: a, every: 1s, times: 9000000, stages: [{name: s, tasks: 3}]} | past the limit of 20,000,000
            {name: a, every: 1d, stages: [{name: s}]}                   | 'times' is missing
            {name: a, deadline: 9, within: 9, stages: [{name: s}]}      | both 'deadline' and 'within'
            {name: a, release: 9, deadline: 5, stages: [{name: s}]}     | use 'within'
            {name: a, stages: [{name: s, replicas: ['n:disk']}]}        | its own list of replicas
            {name: a, stages: [{name: s, work: {min: 1}}]}              | expected a single value
            {stages: [{name: s}]}                                       | a job needs 'name'
            {name: a, stages: [{name: s}]                               | not valid YAML
            """)
    void faultsAreNamedWithTheirPlace(String job, String message) {
        assertThatThrownBy(() -> ScenarioReader.parse(CLUSTER + "jobs: [" + job + "]"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void brokenJsonNamesTheFileAndTheLine() throws IOException {
        Path file = Files.writeString(folder.resolve("cut.json"), "{\"jobs\": [\n{\"name\": \"a\"");
        assertThatThrownBy(() -> ScenarioReader.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cut.json: line 2")
                .hasMessageContaining("not valid JSON");
    }

    @Test
    void anAliasBombIsRefused() {
        String text = CLUSTER + "x-w: &w [" + "1,".repeat(1000)
                + "]\nx-s: &s {name: s, work: *w}\nx-j: &j {name: j, stages: [" + "*s,".repeat(1000) + "]}\njobs: ["
                + "*j,".repeat(1000) + "]";
        assertThatThrownBy(() -> ScenarioReader.parse(text)).hasMessageContaining("aliases expand past the limit");
    }
}
