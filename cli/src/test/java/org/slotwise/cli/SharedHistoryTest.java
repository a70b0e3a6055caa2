package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.slotwise.instances.Problems;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Imported;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;

/** Real logs against counts and sums that were computed apart from the importers. */
class SharedHistoryTest {
    private static Imported read(String file) {
        return Importers.read(
                List.of(SharedData.path(file)), null, ImportOptions.DEFAULT.withView(ImportOptions.View.TASKS));
    }

    private static List<Stage> stages(Imported imported, String prefix) {
        return imported.scenario().jobs().stream()
                .flatMap(job -> job.stages().stream())
                .filter(stage -> stage.name().startsWith(prefix))
                .toList();
    }

    private static int tasks(Imported imported, String prefix) {
        return stages(imported, prefix).stream().mapToInt(Stage::tasks).sum();
    }

    private static double seconds(Imported imported, String prefix) {
        return stages(imported, prefix).stream()
                        .mapToLong(stage -> stage.work().total(stage.tasks())
                                + stage.fixed().total(stage.tasks()))
                        .sum()
                / 1000.0;
    }

    private static double waited(Imported imported) {
        return imported.notes().stream()
                .filter(note -> note.contains("waited for maps"))
                .mapToDouble(note -> Long.parseLong(note.replaceAll("\\D", "")) / 1000.0)
                .sum();
    }

    private static double sum(List<Map<String, String>> rows, String column) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .sum();
    }

    @Test
    void spark() throws IOException {
        SharedData.rows("spark/facts.csv").stream()
                .collect(Collectors.groupingBy(row -> row.get("file").replaceFirst("/.*", "")))
                .forEach((log, rows) -> {
                    Imported imported = read("spark/" + log);
                    assertThat(tasks(imported, "stage"))
                            .as(log)
                            .isEqualTo(rows.stream()
                                    .mapToInt(row -> Integer.parseInt(
                                            "0" + row.get("end_reasons").replaceAll(".*Success=(\\d+).*", "$1")))
                                    .sum());
                    assertThat(seconds(imported, "")).as(log).isCloseTo(sum(rows, "success_task_s"), within(0.002));
                });
    }

    @Test
    void rumen() throws IOException {
        for (Map<String, String> row : SharedData.rows("rumen/facts.csv")) {
            String file = "rumen/" + row.get("file");
            if (row.get("kind").equals("topology")) {
                Fleet fleet = new Instance(new Scenario(
                                Importers.cluster(SharedData.path(file).toString(), Profiles.BUILT_IN), List.of()))
                        .fleet();
                assertThat(fleet.rackCount() + " " + fleet.nodeCount())
                        .isEqualTo(row.get("racks") + " " + row.get("hosts"));
                continue;
            }
            Imported imported = read(file);
            assertThat(imported.scenario().jobs())
                    .as(file)
                    .hasSize(Integer.parseInt(row.get("jobs")) - Integer.parseInt(row.get("jobs_without_tasks")));
            assertThat(tasks(imported, "map") + " " + tasks(imported, "reduce"))
                    .as(file)
                    .isEqualTo(row.get("map_tasks") + " "
                            + (Integer.parseInt(row.get("reduce_tasks"))
                                    - Integer.parseInt(row.get("tasks_without_attempts"))));
            assertThat(seconds(imported, "map")).as(file).isCloseTo(sum(List.of(row), "success_map_s"), within(0.002));
            assertThat(seconds(imported, "reduce") + waited(imported))
                    .as(file)
                    .isCloseTo(sum(List.of(row), "success_reduce_s"), within(0.002));
        }
    }

    @Test
    void sls() throws IOException {
        for (Map<String, String> row : SharedData.rows("sls/facts.csv")) {
            String file = "sls/" + row.get("file");
            if (row.get("kind").equals("nodes")) {
                // That file ends with an empty entry.
                assertThat(Importers.cluster(SharedData.path(file).toString(), Profiles.BUILT_IN).servers().stream()
                                .mapToInt(server -> server.count().most())
                                .sum())
                        .isEqualTo(Integer.parseInt(row.get("nodes")) - (file.endsWith("/nodes.json") ? 1 : 0));
            } else {
                assertThat(tasks(read(file), "")).isEqualTo(Integer.parseInt(row.get("tasks")));
                assertThat(seconds(read(file), "")).isCloseTo(sum(List.of(row), "task_s"), within(0.002));
            }
        }
    }

    @Test
    void jhist() throws IOException {
        for (Map<String, String> row : SharedData.rows("jhist/facts.csv")) {
            String file = "jhist/" + row.get("file");
            if (row.get("map_finished").equals("0")) {
                assertThatThrownBy(() -> read(file)).hasMessageContaining("no finished task");
                continue;
            }
            Imported imported = read(file);
            assertThat(tasks(imported, "map") + " " + tasks(imported, "reduce"))
                    .isEqualTo(row.get("map_finished") + " " + row.get("reduce_finished"));
            assertThat(seconds(imported, "map")).isCloseTo(sum(List.of(row), "success_map_s"), within(0.002));

            assertThat(seconds(imported, "reduce") + waited(imported))
                    .isCloseTo(sum(List.of(row), "success_reduce_s"), within(0.002));
        }
    }

    @Test
    void swim() throws IOException {
        for (Map<String, String> row : SharedData.rows("swim/facts.csv")) {
            Imported imported = Importers.read(
                    List.of(SharedData.path("swim/" + row.get("file"))),
                    null,
                    ImportOptions.onto(Profiles.BUILT_IN.cluster("warehouse-600")));
            assertThat(imported.scenario().jobs()).hasSize(Integer.parseInt(row.get("jobs")));
            assertThat(stages(imported, "map").stream()
                            .mapToLong(stage -> stage.input().total(stage.tasks()))
                            .sum())
                    .isCloseTo(Long.parseLong(row.get("input_bytes")), within((long) tasks(imported, "map")));
        }
    }

    @Test
    void taillardsSeedsGiveHisMatrices() throws IOException {
        for (Map<String, String> row : SharedData.rows("taillard/best-known.csv")) {
            Path file = SharedData.path("taillard/" + row.get("instance"));
            String[] header = Files.readAllLines(file).get(1).strip().split("\\s+", -1);
            assertThat(Family.named("taillard")
                            .generate(Order.of(
                                    Long.parseLong(header[2]), Map.of("tasks", header[0], "stages", header[1]))))
                    .as(row.get("instance"))
                    .usingRecursiveComparison()
                    .isEqualTo(Problems.read(file).problem());
        }
    }
}
