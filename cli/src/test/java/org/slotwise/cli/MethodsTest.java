package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Sim.job;
import static org.slotwise.cli.Sim.node;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.Problems;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.solvers.Solvers;
import org.slotwise.solvers.methods.Method;

/** Each formal method's own idea, against its nearest baseline. */
class MethodsTest {
    private static final String DISK = "storage: {d: {read: 10MB/s, write: 10MB/s}}";

    /** A block of 10 MB takes 1 s on its own node, and 10 s on another. */
    private static String blocks(int nodes, String jobKeys, String stageKeys) {
        return "cluster: {network: {rack: 1MB/s}, servers: [{name: n, count: " + nodes + ", cores: 1, " + DISK
                + "}]}\njobs: [{name: j, " + jobKeys + "stages: [{name: s, input: 10MB, " + stageKeys + "}]}]";
    }

    private static List<Double> ends(String yaml, String job, String... solvers) {
        return Arrays.stream(solvers)
                .map(solver -> Sim.of(solver, yaml).end(job))
                .toList();
    }

    @Test
    void optltsLooksAtTheWholeWave() {
        // The first node takes the last task that is local to it, which was the second node's only one.
        assertThat(ends(blocks(2, "", "replicas: [[n-1, n-2], [n-1]]"), "j", "fifo", "optlts"))
                .containsExactly(10.0, 1.0);
    }

    @Test
    void optltsMovesTheLeastPossibleOnOneWave() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            int[] sizes = random.ints(5, 1, 50).toArray();
            int[] homes = random.ints(5, 0, 3).toArray();
            Sim sim = Sim.of(
                    "optlts",
                    blocks(
                                    5,
                                    "",
                                    "replicas: "
                                            + Arrays.stream(homes)
                                                    .mapToObj(home -> "[n-" + (home + 1) + "]")
                                                    .toList())
                            .replace(
                                    "input: 10MB",
                                    "input: "
                                            + Arrays.stream(sizes)
                                                    .mapToObj(size -> size + "MB")
                                                    .toList()));
            int least = IntStream.range(0, 3125)
                    .mapToObj(code -> IntStream.iterate(code, rest -> rest / 5)
                            .limit(5)
                            .map(rest -> rest % 5)
                            .toArray())
                    .filter(nodes -> Arrays.stream(nodes).distinct().count() == 5)
                    .mapToInt(nodes -> IntStream.range(0, 5)
                            .map(task -> nodes[task] == homes[task] ? 0 : sizes[task])
                            .sum())
                    .min()
                    .orElseThrow();
            assertThat(sim.metric("moved_bytes")).isEqualTo(least * 1e6);
        }
    }

    private static final String FAST_AND_SLOW =
            "cluster: {servers: [{name: slow, cores: 1, speed: 0.2, price: 1, power: {idle: 1, busy: 2}}, {name: fast, cores: 1, price: 9, power: {idle: 1, busy: 90}}]}\njobs:\n";

    @Test
    void bgmrsWaitsForASlotThatKeepsTheDeadline() {
        assertThat(ends(FAST_AND_SLOW + job("j", 2, 10, "deadline: 30"), "j", "edf", "bgmrs"))
                .containsExactly(50.0, 20.0);
        assertThat(Sim.of("bgmrs", FAST_AND_SLOW + job("j", 2, 10, "deadline: 60"))
                        .end("j"))
                .isEqualTo(50);
    }

    @Test
    void dgiaGivesUpLocalityOnlyForADeadline() {
        // Locally the tasks end at 21 and 42; elsewhere one ends at 30.
        String stage = "work: 20, replicas: [[n-1], [n-1]]";
        assertThat(Stream.of("deadline: 50, ", "deadline: 35, ")
                        .map(keys -> Sim.of("dgia", blocks(2, keys, stage)).end("j")))
                .containsExactly(42.0, 30.0);
        assertThat(Sim.of("edf", blocks(2, "deadline: 50, ", stage)).end("j")).isEqualTo(30);
    }

    @Test
    void barMovesOnlyTheTasksThatShortenTheStage() {
        // Tasks take 5 s locally and 14 s elsewhere. Of four, one moves, though MRWS keeps all local; of two, none
        // does.
        assertThat(ends(blocks(2, "", "work: 4, replicas: [[n-1], [n-1], [n-1], [n-1]]"), "j", "bar", "mrws"))
                .containsExactly(15.0, 20.0);
        assertThat(ends(blocks(2, "", "work: 4, replicas: [[n-1], [n-1]]"), "j", "fifo", "bar"))
                .containsExactly(14.0, 10.0);
    }

    @Test
    void efsAdmitsWhatFitsAndLeavesNodesOff() {
        String one = "cluster: {servers: [{name: n, count: 4, cores: 2}]}\njobs:\n" + job("j", 8, 10, "deadline: 45");
        assertThat(Stream.of("aria", "efs").map(solver -> Sim.of(solver, one).metric("nodes_used")))
                .containsExactly(4.0, 1.0);
        // Each needs three of four slots, so the second waits although one is free.
        String two = node(4) + "jobs:\n" + job("a", 6, 10, "deadline: 30") + job("b", 6, 10, "deadline: 31");
        assertThat(Sim.of("aria", two).running(5, "a", "b")).containsExactly(3L, 1L);
        assertThat(Sim.of("efs", two).running(5, "a", "b")).containsExactly(3L, 0L);
    }

    @Test
    void hybsServesShortWorkFirst() {
        assertThat(ends(node(1) + "jobs:\n" + job("long", 2, 30, "") + job("short", 2, 5, ""), "short", "fifo", "hybs"))
                .containsExactly(70.0, 10.0);
    }

    @Test
    void packingFindsRoomThatTakingTurnsDoesNot() {
        // In turn, each node gets a small task and then has no memory for the large one.
        String jobs = """
                cluster: {servers: [{name: n, count: 2, cores: 2, memory: 4GB}]}
                jobs:
                - {name: small, stages: [{name: s, tasks: 2, work: 10, memory: 2GB}]}
                - {name: large, stages: [{name: s, work: 10, memory: 4GB}]}""";
        assertThat(ends(jobs, "large", "fifo", "dp-hbp", "aco-bp")).containsExactly(20.0, 10.0, 10.0);
    }

    @Test
    void dpHbpLearnsWhichNodeIsFastAndAcoBpMixesKinds() {
        String later = FAST_AND_SLOW + job("first", 2, 10, "") + job("j", 1, 10, "release: 100");
        assertThat(ends(later, "j", "fifo", "dp-hbp")).containsExactly(150.0, 110.0);
        String mixed = node(2) + "jobs:\n" + job("maps", 6, 10, "release: 1")
                + "- {name: r, stages: [{name: m, work: 1, cores: 2}, {name: r, tasks: 4, work: 10}]}";
        assertThat(Stream.of("dp-hbp", "aco-bp")
                        .map(solver -> Sim.of(solver, mixed).running(5, "maps", "r")))
                .containsExactly(List.of(0L, 2L), List.of(1L, 1L));
    }

    private static String unlike(int pairs) {
        return "cluster: {servers: [{name: cpu, count: 2, cores: 2}, {name: gpu, count: 2, cores: 2}]}\njobs:\n"
                + IntStream.range(0, 2 * pairs)
                        .mapToObj(job ->
                                "- {name: j%d, release: %d, stages: [{name: s, tasks: 4, work: 40, speeds: {%s: 4}}]}\n"
                                        .formatted(job, job / 2 * 12, job % 2 == 0 ? "gpu" : "cpu"))
                        .collect(Collectors.joining());
    }

    @Test
    void coshhSendsEachClassWhereItsLpSuggests() {
        Sim coshh = Sim.of("coshh", unlike(10));
        assertThat(coshh.nodes("j6")).allMatch(node -> node.startsWith("gpu"));
        assertThat(coshh.nodes("j7")).allMatch(node -> node.startsWith("cpu"));
        assertThat(coshh.metric("response"))
                .isEqualTo(10)
                .isLessThan(Sim.of("fifo", unlike(10)).metric("response"))
                .isLessThan(Sim.of("fair", unlike(10)).metric("response"));
    }

    @Test
    void rcgaFollowsItsSharesButLeavesNoCoreIdle() {
        assertThat(Sim.of("rcga", unlike(10)).metric("response")).isEqualTo(10);
        String burst = unlike(1)
                .replaceFirst("tasks: 4", "tasks: 8")
                .replace(
                        "j1, release: 0, stages: [{name: s, tasks: 4", "j1, release: 500, stages: [{name: s, tasks: 8");
        assertThat(ends(burst, "j0", "coshh", "rcga")).containsExactly(20.0, 40.0);
    }

    private static String slots(int nodes, String... jobs) {
        return "cluster: {servers: [{name: n, count: " + nodes + ", cores: 2, slots: {map: 1, reduce: 1}}]}\njobs:\n"
                + IntStream.range(0, jobs.length)
                        .mapToObj(i -> ("- {name: j" + i
                                        + ", stages: [{name: map, tasks: %s, work: %s}, {name: reduce, tasks: %1$s, work: %3$s}]}\n")
                                .formatted((Object[]) jobs[i].split(" ", -1)))
                        .collect(Collectors.joining());
    }

    /** The example of Verma, Cherkasova and Campbell: 47 in Johnson's order, and 40 when two jobs need only 20 of the 30 nodes. */
    @Test
    void johnsonsOrderAndBalancedPools() {
        String whole = slots(1, "1 4 5", "1 1 4", "1 30 4", "1 6 30", "1 2 3");
        assertThat(Stream.of("fifo", "johnson", "johnson:cpsat")
                        .map(solver -> Sim.of(solver, whole).metric("makespan")))
                .containsExactly(74.0, 47.0, 47.0);
        String unequal = slots(30, "30 4 5", "30 1 4", "20 30 4", "20 6 30", "30 2 3");
        assertThat(Stream.of("johnson", "balanced-pools")
                        .map(solver -> Sim.of(solver, unequal).metric("makespan")))
                .containsExactly(47.0, 40.0);
    }

    @Test
    void spoPlansTheStageAndAnExactInnerSolverPlansItBetter() {
        assertThat(ends(FAST_AND_SLOW + job("j", 2, 10, ""), "j", "fifo", "spo"))
                .containsExactly(50.0, 20.0);
        String awkward =
                "cluster: {servers: [{name: n, count: 2, cores: 1}]}\njobs: [{name: j, stages: [{name: s, work: [3, 3, 2, 2, 2]}]}]";
        assertThat(ends(awkward, "j", "spo", "spo:cpsat")).containsExactly(7.0, 6.0);
    }

    @Test
    void tmarKeepsReducesWithTheirDataAndItsPlusSavesPower() {
        String shuffle =
                "cluster: {network: {rack: 1MB/s}, servers: [{name: n, count: 2, cores: 1}]}\njobs: [{name: j, stages: [{name: m, work: 1}, {name: r, tasks: 2, work: 10, shuffle: 1MB}]}]";
        assertThat(ends(shuffle, "j", "spo", "tmar")).containsExactly(12.0, 21.0);
        String equal =
                "cluster: {servers: [{name: hot, cores: 1, power: {idle: 1, busy: 90}}, {name: cool, cores: 1, power: {idle: 1, busy: 9}}]}\njobs:\n"
                        + job("j", 1, 10, "");
        assertThat(Stream.of("tmar", "tmar-plus").flatMap(solver -> Sim.of(solver, equal).nodes("j").stream()))
                .containsExactly("hot", "cool");
    }

    @Test
    void mrwsStartsTheHeadOfTheLongestChain() {
        assertThat(ends(
                        node(1) + "jobs:\n" + job("alone", 1, 10, "") + job("head", 1, 5, "")
                                + job("tail", 1, 20, "after: head"),
                        "head",
                        "spo",
                        "mrws"))
                .containsExactly(15.0, 5.0);
    }

    @Test
    void cetssTakesTheCheapestNodeThatKeepsTheDeadlineAndThenOneThatIsPaid() {
        assertThat(Stream.of(60, 20)
                        .flatMap(deadline ->
                                Sim.of("cetss", FAST_AND_SLOW + job("j", 1, 10, "deadline: " + deadline))
                                        .nodes("j")
                                        .stream()))
                .containsExactly("slow", "fast");
        assertThat(Sim.of(
                                "cetss",
                                FAST_AND_SLOW
                                        + job("urgent", 1, 10, "deadline: 20")
                                        + job("j", 1, 10, "release: 100, within: 60"))
                        .nodes("j"))
                .containsExactly("fast");
    }

    @Test
    void uniformMrStartsTheLongestReduceFirst() {
        assertThat(Stream.of("spo", "uniform-mr")
                        .map(solver ->
                                Sim.of(solver, slots(1, "1 5 1", "1 5 20")).metric("makespan")))
                .containsExactly(30.0, 26.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"matching", "knapsack", "packing", "classes", "flowshop", "workflow"})
    void whatIsExtractedCanBeSolved(String kind, @TempDir Path folder) {
        Path file = folder.resolve("formal.json");
        assertThat(Run.of("extract", "../examples/nightly-batch.yaml", "--as", kind, "-o", file)
                        .err())
                .isEmpty();
        var result = Run.of("solve", file, "--effort", 2000, "--json").json();
        assertThat(result.get("problem").asString()).isEqualTo(kind);
        assertThat(result.get("value").asDouble()).isPositive();
    }

    @Test
    void everyMethodEndsADisturbedRunWithACheckedPlan() {
        ClusterProblem problem = (ClusterProblem)
                Problems.read(Path.of("../examples/nightly-batch.yaml")).problem();
        for (Solver<?, ?> solver :
                Solvers.all().stream().filter(Method.class::isInstance).toList()) {
            Scheduler scheduler = Solvers.scheduler(solver.name(), problem, Settings.ofEffort(100_000))
                    .orElseThrow();
            assertThat(scheduler
                            .under(new Disturbances(0.3, 0.2, 0.1, 4, 0.1, 9_000_000, 20_000, 0.5))
                            .solve(problem, Settings.ofEffort(0))
                            .solution())
                    .as(solver.name())
                    .isPresent();
        }
        assertThat(Run.of("solve", "../examples/nightly-batch.yaml", "--solver", "fifo", "--inner", "jv")
                        .err())
                .contains("no inner solver");
    }
}
