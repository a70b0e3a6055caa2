package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenarios small enough to work out by hand, through {@code solve}. */
class SmallCasesTest {
    private static final String TWO_CORES = "cluster: {servers: [{name: box, cores: 2, memory: 12GiB}]}\n";

    private static final String CLASH = TWO_CORES + """
            jobs:
              - {name: payroll, deadline: 50, stages: [{name: run, tasks: 2, work: 40}]}
              - {name: backup, deadline: 2h, stages: [{name: run, work: 10}]}
              - {name: audit, deadline: 50, stages: [{name: run, tasks: 2, work: 30}]}
            """;

    @TempDir
    Path folder;

    private Run solve(String scenario, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("case.yaml"), scenario);
        return Run.of(Stream.concat(Stream.of("solve", file, "--json"), Arrays.stream(options))
                .toArray());
    }

    private void assertOptimum(double value, String scenario, String... options) throws IOException {
        Run run = solve(scenario, options);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.json().get("status").asString()).isEqualTo("optimal");
        assertThat(run.json().get("value").asDouble()).isEqualTo(value);
    }

    private void assertInfeasible(String scenario, String... named) throws IOException {
        Run run = solve(scenario);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.json().get("status").asString()).isEqualTo("infeasible");
        assertThat(run.json().get("reason").asString()).contains(named).doesNotContain("backup");
    }

    private void assertRefused(String scenario, String... named) throws IOException {
        Run run = solve(scenario);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("case.yaml").contains(named).hasLineCount(1);
    }

    @Test
    void everyTermOfADurationCounts() throws IOException {
        // scan: 12/4 + 60/10 to read across racks + 40/80 on the faster tier. fold: 5 + 40/10 + 30/20.
        assertOptimum(9.5 + 10.5, """
                cluster:
                  network: {rack: 50MB/s, remote: 10MB/s}
                  servers:
                    - {name: east, racks: [e], cores: 1, labels: [east], storage: {hdd: {read: 40MB/s, write: 20MB/s}}}
                    - {name: west, racks: [w], cores: 1, speed: 4, labels: [west],
                       storage: {hdd: {read: 40MB/s, write: 20MB/s}, nvme: {read: 1GB/s, write: 80MB/s}}}
                jobs:
                  - name: report
                    stages:
                      - {name: scan, requires: [west], work: 12, input: 60MB, replicas: [["east:hdd"]], output: 40MB}
                      - {name: fold, requires: [east], work: 5, shuffle: 40MB, output: 30MB}
                """);
    }

    @Test
    void oneSlotOfEachKindIsJohnsonsFlowShop() throws IOException {
        // In the order b, a, d, c the reduce slot is busy from 1 to 25.
        assertOptimum(25, """
                cluster: {servers: [{name: box, cores: 2, slots: {map: 1, reduce: 1}}]}
                jobs:
                  - {name: a, stages: [{name: m, work: 3}, {name: r, work: 8}]}
                  - {name: b, stages: [{name: m, work: 1}, {name: r, work: 5}]}
                  - {name: c, stages: [{name: m, work: 9}, {name: r, work: 2}]}
                  - {name: d, stages: [{name: m, work: 7}, {name: r, work: 9}]}
                """);
    }

    @Test
    void aTaskOfNoDurationHoldsNothing() throws IOException {
        assertOptimum(8, TWO_CORES + """
                jobs:
                  - {name: hog, stages: [{name: run, cores: 2, work: 8}]}
                  - {name: ping, release: 3, within: 0, stages: [{name: run}]}
                """);
    }

    @Test
    void scratchSpaceLimitsHowManyRunAtOnce() throws IOException {
        // Three outputs fit at a time, so seven tasks of 4 + 2 s take three waves.
        assertOptimum(18, """
                cluster:
                  servers:
                    - {name: box, cores: 8, storage: {hdd: {read: 1MB/s, write: 1GB/s}, mem: {capacity: 650MB, read: 1GB/s, write: 100MB/s}}}
                jobs: [{name: sort, storage: mem, stages: [{name: run, tasks: 7, work: 4, output: 200MB}]}]
                """);
    }

    @Test
    void aNodeWithoutStorageWritesOverTheNetwork() throws IOException {
        assertOptimum(1 + 9 / 3.0 + 4 + 50 / 5.0, """
                cluster: {network: {rack: 40Mbit/s}, servers: [{name: vm, cores: 1, speed: 3}]}
                jobs: [{name: dump, stages: [{name: run, delay: 1, work: 9, fixed: 4, output: 50MB}]}]
                """);
    }

    @Test
    void clashingDeadlinesAreInfeasibleUnlessLatenessIsTheObjective() throws IOException {
        assertInfeasible(CLASH, "payroll", "audit", "cores");
        assertOptimum(20, CLASH, "--objective", "tardiness");
        assertOptimum(1, CLASH, "--objective", "misses");
    }

    @Test
    void aTaskThatFitsNoNodeIsInfeasible() throws IOException {
        assertInfeasible(
                TWO_CORES + "jobs: [{name: model, stages: [{name: fit, work: 1, memory: 20GiB}]}]",
                "model",
                "fit",
                "memory",
                "20GiB",
                "12GiB");
    }

    @Test
    void badScenariosGetOneMessage() throws IOException {
        assertRefused(
                TWO_CORES
                        + "jobs: [{name: hen, after: [egg], stages: [{name: s}]}, {name: egg, after: [hen], stages: [{name: s}]}]",
                "cycle",
                "hen",
                "egg");
        assertRefused(TWO_CORES.replace("GiB", "") + "jobs: []", "memory", "unit");
        assertRefused(TWO_CORES + "jobs: [{name: a, deadlin: 5, stages: [{name: s}]}]", "'deadlin'", "'deadline'");
        assertRefused(TWO_CORES + "jobs: [{name: shell, stages: []}]", "shell", "no stages");
    }
}
