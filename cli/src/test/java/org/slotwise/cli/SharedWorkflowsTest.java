package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slotwise.heuristics.workflow.Ranks;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.solvers.Solvers;

/** Published values for workflows. */
class SharedWorkflowsTest {
    private static WorkflowProblem paper(String name) throws IOException {
        List<Map<String, String>> times = SharedData.rows("heft-peft/" + name + "_times.csv");
        List<Map<String, String>> edges = SharedData.rows("heft-peft/" + name + "_edges.csv");
        IntToLongFunction delay = pair -> Long.parseLong(edges.get(pair / 10).get("T" + pair % 10));
        int[] pairs = IntStream.range(0, 100)
                .filter(pair -> delay.applyAsLong(pair) > 0)
                .toArray();
        return WorkflowProblem.inOneRack(
                new TaskGraph(
                        TaskGraph.numbered(10),
                        Arrays.stream(pairs).map(pair -> pair / 10).toArray(),
                        Arrays.stream(pairs).map(pair -> pair % 10).toArray()),
                Processor.unrelated(3),
                Scaled.of(IntStream.range(0, 30)
                        .mapToLong(cell -> Long.parseLong(times.get(cell / 3).get("P_" + cell % 3)))
                        .toArray()),
                Scaled.of(Arrays.stream(pairs).mapToLong(delay).toArray()));
    }

    private static Result<?> solve(Problem<?> problem, String solver) {
        return Solvers.solve(problem, solver, Settings.ofEffort(50_000_000));
    }

    @ParameterizedTest
    @CsvSource({
        "heft,heft,80,feasible",
        "heft,cpop,86,feasible",
        "heft,cpsat,73,optimal",
        "peft,peft,122,feasible",
        "peft,heft,133,feasible",
        "peft,cpsat,113,optimal"
    })
    void thePapersExamples(String graph, String solver, String makespan, String status) throws IOException {
        Result<?> result = solve(paper(graph), solver);
        assertThat(result.value().orElseThrow()).isEqualByComparingTo(makespan);
        assertThat(result.status().key()).isEqualTo(status);
    }

    @Test
    void thePapersRanks() throws IOException {
        Ranks heft = new Ranks(paper("heft"));
        assertThat(heft.upward())
                .containsExactly(
                        new double[] {108, 77, 80, 80, 69, 63.333, 42.667, 35.667, 44.333, 14.667}, within(1e-3));
        assertThat(heft.downward())
                .containsExactly(new double[] {0, 31, 25, 22, 24, 27, 62.333, 66.667, 63.667, 93.333}, within(1e-3));
        double[] peft = Arrays.stream(new Ranks(paper("peft")).optimisticCosts())
                .mapToDouble(row -> Arrays.stream(row).sum() / 3)
                .toArray();
        assertThat(peft).containsExactly(new double[] {72.7, 41, 37, 43.7, 31, 41.7, 17, 20.7, 16.3, 0}, within(0.05));
    }

    @Test
    void minMinGivesThePublishedColumn() throws IOException {
        for (Map<String, String> row : SharedData.rows("etc/best-known.csv")) {
            Problem<?> problem =
                    Problems.read(SharedData.path("etc/" + row.get("instance"))).problem();
            assertThat(solve(problem, "min-min").value().orElseThrow().doubleValue())
                    .isCloseTo(Double.parseDouble(row.get("min_min")), within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({"dax,jobs,distinct_edges,critical_path_s_negatives_as_0", "wfformat,tasks,edges,critical_path_s"})
    void recordedWorkflowsLoadWithTheirCounts(String folder, String tasks, String edges, String path)
            throws IOException {
        for (Map<String, String> row : SharedData.rows(folder + "/facts.csv")) {
            Supplier<WorkflowProblem> read = () -> (WorkflowProblem) Problems.read(
                            SharedData.path(folder + "/" + row.get("file")), ReadOptions.DEFAULT.withProcessors(1000))
                    .problem();
            if (!row.getOrDefault("negative_runtimes", "0").equals("0")) {
                assertThatThrownBy(read::get).hasMessageContaining("task 'ID").hasMessageContaining("runtime is -");
                continue;
            }
            WorkflowProblem problem = read.get();
            assertThat(problem.tasks()).isEqualTo(Integer.parseInt(row.get(tasks)));
            assertThat(problem.graph().edges()).isEqualTo(Integer.parseInt(row.get(edges)));
            assertThat(problem.value(Arrays.stream(problem.times().array()).sum())
                            .doubleValue())
                    .isCloseTo(Double.parseDouble(row.get("task_s")), within(1e-3));
            assertThat(solve(problem, "heft").value().orElseThrow().doubleValue())
                    .isCloseTo(Double.parseDouble(row.get(path)), within(1e-3));
        }
    }
}
