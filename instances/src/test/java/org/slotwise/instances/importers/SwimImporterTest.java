package org.slotwise.instances.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.fixtures.Sketch;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

class SwimImporterTest {
    private static final String CLEAN =
            "a\t10.5\t10.5\t300000000\t0\t0\nb\t20\t9.5\t1000\t5000000000\t2000000\nc\t30\t10\t0\t0\t3000000000000\n";

    @TempDir
    Path folder;

    private Scenario read(String text) throws IOException {
        Cluster cluster =
                Sketch.cluster(Sketch.server("n", 4).storage(List.of(Sketch.tier("disk", Limits.NONE, 50, 50))));
        return new SwimImporter()
                .read(List.of(Files.writeString(folder.resolve("day.tsv"), text)), ImportOptions.onto(cluster))
                .scenario();
    }

    @Test
    void tasksAreSplitByInputShuffleAndOutput() throws IOException {
        Scenario scenario = read(CLEAN);
        assertThat(scenario.jobs())
                .extracting(job -> job.stages().stream().map(Stage::tasks).toList())
                .containsExactly(List.of(3), List.of(5, 5), List.of(2794));
        assertThat(scenario.jobs().stream().flatMap(job -> job.stages().stream()))
                .allMatch(stage ->
                        stage.output().most() <= 1 << 30 && stage.shuffle().most() <= 1 << 30);
        Stage map = scenario.jobs().get(0).stages().get(0);
        assertThat(map.work()).as("100 MB at 32 MB/s").isEqualTo(PerTask.all(3125));
        assertThat(scenario.jobs().get(0).release()).isEqualTo(10_500);
        assertThat(scenario.cluster().data()).containsExactly(new DataSet("swim-input", 300_000_000, 3, "disk"));
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\t', ','),
                CLEAN.replaceFirst("\n", "\r\n").replaceFirst("0\n", "0\r"),
                CLEAN.replaceAll("(?m)^", "\t"),
                CLEAN + "Total\t60.5\t30\t300001000\t5000000000\t3000002000000\n",
                CLEAN.replace('\t', ';').replace('.', ','),
                CLEAN.replace("\t", "   "),
                "Facebook day 2009\n\njob\tsubmit\tgap\tinput\tshuffle\toutput\n"
                        + CLEAN.replace("\n", "\t\t\n\t\t\t\n"),
                CLEAN.replace("3000000000000", "3E+12").replace("a\t", "\"a\"\t"));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void otherWaysOfSavingGiveTheSameScenario(String text) throws IOException {
        assertThat(read(text)).isEqualTo(read(CLEAN));
    }

    @Test
    void aBadRowIsNamedAndNeverDropped() {
        assertThatThrownBy(() -> read(CLEAN + "\nd\t40\t10\t-5\t0\t0\n"))
                .hasMessageContaining("day.tsv: line 5: input bytes");
        assertThatThrownBy(() -> read(CLEAN + "d\t40\t10\n")).hasMessageContaining("3 of the 6 columns");
        assertThatThrownBy(() -> read("a\t1\t1\tmany\t0\t0\n" + CLEAN))
                .hasMessageContaining("line 1: input bytes: 'many'");
        assertThatThrownBy(() -> read("a\t1.200\t1\t740.000\t0\t0\n")).hasMessageContaining("marks between thousands");
        assertThatThrownBy(() -> read("")).hasMessageContaining("no jobs");
    }

    @Test
    void aRepeatedNameKeepsBothJobs() throws IOException {
        assertThat(read(CLEAN + CLEAN).jobs())
                .extracting(Job::name)
                .containsExactly("a", "b", "c", "a~2", "b~2", "c~2");
    }
}
