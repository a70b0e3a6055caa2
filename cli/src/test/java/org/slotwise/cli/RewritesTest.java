package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.bench.work.Parcel;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

class RewritesTest {
    private static final String TIERS = """
            cluster: {network: {rack: 1MB/s}, servers: [{name: n, count: 3, cores: 1, storage: {
              disk: {read: 1MB/s, write: 1MB/s}, ssd: {read: 5MB/s, write: 1MB/s}, ram: {capacity: 60MB, read: 20MB/s, write: 1MB/s}}}]}
            jobs:
            - {name: cold, stages: [{name: s, input: 20MB, replicas: [[n-1, n-2, n-3]]}]}
            - {name: hot, every: 100, times: 2, stages: [{name: s, input: 10MB, replicas: [[n-1, n-2, n-3]]}]}
            """;
    private static final String SKEWED = """
            cluster: {network: {rack: 1MB/s, remote: 1MB/s}, servers: [{name: fast, cores: 1, speed: 3}, {name: slow, cores: 1}]}
            jobs: [{name: j, stages: [{name: m, tasks: 2, work: 3}, {name: r, work: [10, 70], shuffle: [1MB, 7MB]}]}]
            """;

    private static Scenario rewritten(String rewrite, String yaml) {
        return Rewrite.named(rewrite).apply(ScenarioReader.parse(yaml));
    }

    private static List<String> tiers(String rewrite) {
        return rewritten(rewrite, TIERS).jobs().stream()
                .map(job -> ((Blocks.Listed) job.stages().get(0).blocks())
                        .replicas().get(0).stream().map(Blocks.Replica::tier).collect(Collectors.joining(" ")))
                .toList();
    }

    /** Half of a node's RAM holds the hot job's two copies, or the cold job's block. */
    @Test
    void theHottestDataGetsTheFastestTier() {
        assertThat(tiers("cache")).containsExactly("disk disk disk", "disk disk disk ram");
        assertThat(tiers("triple-h")).containsExactly("ssd disk disk", "ram disk disk");
        assertThat(tiers("hats")).containsExactly("ssd ram disk", "ram ssd disk");
    }

    @Test
    void aSharedContainerStartsOnce() {
        Scenario scenario = rewritten(
                "container-reuse:3",
                Sim.node(1) + "jobs: [{name: j, stages: [{name: s, tasks: 7, work: 1, fixed: 5}]}]");
        assertThat(Solvers.solve(new ClusterProblem(scenario, Objective.MAKESPAN), "fifo", Settings.ofEffort(0))
                        .value()
                        .orElseThrow())
                .isEqualByComparingTo("22");
    }

    @Test
    void compressionTradesBytesForWork() {
        List<Stage> stages = rewritten("compress:50%", SKEWED).jobs().get(0).stages();
        assertThat(stages.get(0).work()).isEqualTo(PerTask.all(3020));
        assertThat(stages.get(1).work()).isEqualTo(PerTask.each(10_002, 70_014));
        assertThat(stages.get(1).shuffle()).isEqualTo(PerTask.each(500_000, 3_500_000));
    }

    @Test
    void repartitioningEvensOutBusyOrFinishingTime() {
        Stage even = rewritten("tlsp", SKEWED).jobs().get(0).stages().get(1);
        Stage bySpeed = rewritten("pred", SKEWED).jobs().get(0).stages().get(1);
        assertThat(List.of(even.work(), even.delay(), bySpeed.work(), bySpeed.delay()))
                .containsExactly(PerTask.all(40_000), 3000L, PerTask.each(60_000, 20_000), 5000L);
    }

    @Test
    void prismFetchesOnFewCores() {
        assertThat(rewritten("prism", SKEWED).jobs().get(0).stages())
                .extracting(stage -> stage.millicores() + " " + stage.shuffle().most() + " "
                        + stage.work().most())
                .containsExactly("1000 0 3000", "100 7000000 0", "1000 0 70000");
    }

    private static List<Long> totals(Scenario scenario, boolean withShuffle) {
        return Stream.<Function<Stage, PerTask>>of(Stage::input, Stage::output, Stage::work, Stage::shuffle)
                .limit(withShuffle ? 4 : 2)
                .map(amount -> scenario.jobs().stream()
                        .flatMap(job -> job.stages().stream())
                        .mapToLong(stage -> amount.apply(stage).total(stage.tasks()))
                        .sum())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pipelines", "tagged", "periodic", "facebook"})
    void everyRewriteConservesBytesAndWorkAndCanBePlannedAndSaved(String family) {
        Scenario scenario = ((ClusterProblem) Family.named(family).generate(Order.of(1, Map.of("tasks", "300"))))
                .instance()
                .scenario();
        for (Rewrite rewrite : Rewrite.ALL) {
            Scenario changed =
                    Parcel.of(Rewrite.named(rewrite.name()).apply(scenario)).scenario();
            boolean keepsShuffle = !rewrite.name().equals("compress");
            assertThat(totals(changed, keepsShuffle)).as(rewrite.name()).isEqualTo(totals(scenario, keepsShuffle));
            assertThat(changed.jobs().stream().map(Job::after).toList())
                    .isEqualTo(scenario.jobs().stream().map(Job::after).toList());
            assertThat(Solvers.solve(new ClusterProblem(changed, Objective.TARDINESS), "fifo", Settings.ofEffort(0))
                            .solution())
                    .as(rewrite.name())
                    .isPresent();
        }
    }

    @Test
    void aPlanIsCheckedAgainstTheRewrittenScenarioAndLabelled(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), SKEWED);
        Path plan = folder.resolve("plan.json");
        Path saved = folder.resolve("saved.json");
        Run.of("solve", file, "--rewrite", "tlsp", "--solver", "list", "-o", plan);
        Run.of("rewrite", file, "--rewrite", "tlsp", "-o", saved);
        assertThat(List.of(
                        Run.of("check", saved, plan).exit(),
                        Run.of("check", file, plan).exit()))
                .containsExactly(0, 1);
        assertThat(Run.of("compare", file, "--rewrite", "tlsp", "--solvers", "list", "--by-instance")
                        .out())
                .contains("s.yaml+tlsp");
        assertThat(Run.of("solve", "../examples/knapsack.yaml", "--rewrite", "tlsp")
                        .exit())
                .isEqualTo(2);
    }
}
