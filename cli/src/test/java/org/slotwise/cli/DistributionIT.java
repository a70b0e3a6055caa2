package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the archive as a user would: unpacked somewhere else, in a process of its own. */
class DistributionIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        home = Files.createDirectory(folder.resolve("a path with spaces"));
        try (Stream<Path> files = Files.list(Path.of("target"))) {
            Path archive = files.filter(file -> file.toString().endsWith(".tar.gz"))
                    .findFirst()
                    .orElseThrow();
            assertThat(new ProcessBuilder(
                                    "tar", "-xzf", archive.toString(), "--strip-components=1", "-C", home.toString())
                            .start()
                            .waitFor())
                    .isZero();
        }
        Files.createSymbolicLink(folder.resolve("slotwise"), home.resolve("bin/slotwise"));
    }

    private static Process start(String javaOptions, String... args) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(folder.resolve("slotwise").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_OPTS", "-Duser.language=de -Duser.country=DE " + javaOptions);
        builder.environment().put("SLOTWISE_PREPARE", "now");
        return builder.start();
    }

    private static String output(Process process) throws Exception {
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(text).isZero();
        return text;
    }

    @Test
    void laterRunsStartFromWhatTheFirstPrepared() throws Exception {
        assertThat(output(start("", "--version"))).matches("slotwise \\d\\S+\\s*");
        Path temporary = folder.resolve("absent");
        // Without a temporary folder, OR-Tools could not be unpacked again.
        assertThat(output(start(
                        "-verbose:class -XX:+UseSerialGC -Djava.io.tmpdir=" + temporary,
                        "solve",
                        "examples/packing.yaml",
                        "--solver",
                        "cpsat")))
                .contains("concurrent.CompletableFuture source: shared objects file", "status     optimal");
    }

    @Test
    void bashCompletesCommandsAndSolvers() throws Exception {
        Files.writeString(folder.resolve("completion"), output(start("", "completion")));
        String ask =
                "source completion; COMP_WORDS=(slotwise solve --solver balanced); COMP_CWORD=3; COMP_LINE='slotwise solve --solver balanced'; _complete_slotwise; echo \"${COMPREPLY[@]}\"";
        assertThat(output(new ProcessBuilder("bash", "-c", ask)
                        .directory(folder.toFile())
                        .start()))
                .startsWith("balanced-pools");
    }

    @Test
    void orToolsLoadsOnlyWhenItIsUsed() throws Exception {
        Files.writeString(
                home.resolve("easy.yaml"),
                "{cluster: {servers: [{name: n, cores: 1}]}, jobs: [{name: a, stages: [{name: s, work: 1.5}]}]}");
        assertThat(output(start("-verbose:class", "solve", "easy.yaml")))
                .contains("makespan   1.5 s")
                .doesNotContain("com.google.ortools.Loader");
        assertThat(output(start(
                        "-verbose:class", "solve", "examples/nightly-batch.yaml", "--solver", "cpsat", "--time", "1s")))
                .contains("com.google.ortools.Loader");
    }

    @ParameterizedTest
    @CsvSource({"auto, org.slotwise.heuristics.engine.Crew", "cpsat, com.google.ortools.sat.CpSolver"})
    void anInterruptPrintsAndWritesTheBestPlanSoFar(String solver, String loadedOnceSearching) throws Exception {
        Process process = start(
                "-verbose:class",
                "solve",
                "examples/nightly-batch.yaml",
                "--solver",
                solver,
                "--time",
                "1d",
                "-o",
                solver + ".json");
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.lines().anyMatch(line -> line.contains(loadedOnceSearching + " ")))
                    .isTrue();
            // A build in the background ignores SIGINT, and so do its children; SIGTERM takes the same path.
            assertThat(new ProcessBuilder("sh", "-c", "kill -TERM " + process.pid())
                            .start()
                            .waitFor())
                    .isZero();
            assertThat(lines.lines().toList()).contains("status     feasible");
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(output(start("", "check", "examples/nightly-batch.yaml", solver + ".json")))
                .contains("feasible");
    }
}
