package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Sim.job;
import static org.slotwise.cli.Sim.node;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;

/** The idea of each further scheduler, against its nearest baseline. */
class LiteratureTest {
    private static String jobs(int cores, String... jobs) {
        return node(cores) + "jobs:\n" + String.join("", jobs);
    }

    private static String on(String servers, String... jobs) {
        return "cluster: {servers: [" + servers + "]}\njobs:\n" + String.join("", jobs);
    }

    /** One-core nodes, on which a block of 20 MB takes 1 s to read, or 20 s from another. */
    private static String nodes(int count, String... jobs) {
        return "cluster: {network: {rack: 1MB/s, remote: 1MB/s}, servers: [{name: n, count: " + count
                + ", racks: [r1, r2], cores: 1, storage: {d: {read: 20MB/s, write: 1MB/s}}}]}\njobs:\n"
                + String.join("", jobs);
    }

    private static String maps(String name, double work, String replicas, String keys) {
        return "- {name: " + name + ", " + keys + " stages: [{name: m, work: " + work + ", input: 20MB, replicas: ["
                + replicas + "]}]}\n";
    }

    private static String twoBlocks(double work) {
        return nodes(2, maps("j", work, "[n-1], [n-1]", ""));
    }

    private static String chain(String name, String keys, String map, String reduce) {
        return "- {name: " + name + ", " + keys + " stages: [{name: m, " + map + "}, {name: r, " + reduce + "}]}\n";
    }

    private static String series(int count, int gap, BiFunction<String, String, String> job) {
        return IntStream.range(0, count)
                .mapToObj(i -> job.apply("j" + i, "release: " + i * gap))
                .collect(Collectors.joining());
    }

    private static <T> void differ(
            String yaml, Function<Sim, T> outcome, String baseline, T usual, String scheduler, T own) {
        assertThat(outcome.apply(Sim.of(baseline, yaml))).as(baseline).isEqualTo(usual);
        assertThat(outcome.apply(Sim.of(scheduler, yaml))).as(scheduler).isEqualTo(own);
    }

    private static void ends(String yaml, String job, String baseline, double usual, String scheduler, double own) {
        differ(yaml, sim -> sim.end(job), baseline, usual, scheduler, own);
    }

    /** The tasks of jobs a and b at that time. */
    private static void run(String yaml, double at, String baseline, String usual, String scheduler, String own) {
        differ(yaml, sim -> sim.running(at, "a", "b").toString(), baseline, usual, scheduler, own);
    }

    private static void placed(String yaml, String baseline, String usual, String scheduler, String own) {
        differ(yaml, sim -> String.join(" ", sim.nodes("j")), baseline, usual, scheduler, own);
    }

    private static void rejects(String yaml, String baseline, String scheduler, String job) {
        differ(yaml, sim -> sim.attempts(job).count(), baseline, 1L, scheduler, 0L);
    }

    @Test
    void dapsGivesUpOneJobForTwoAndPreempts() {
        ends(
                jobs(
                        1,
                        job("a", 3, 10, "deadline: 30"),
                        job("b", 1, 10, "deadline: 32"),
                        job("c", 1, 10, "deadline: 35")),
                "c",
                "edf",
                50,
                "daps",
                20);
        ends(jobs(1, job("a", 1, 100, ""), job("b", 1, 10, "release: 10, deadline: 30")), "b", "edf", 110, "daps", 20);
    }

    @Test
    void rdsSharesUntilADeadlineEntersTheHorizon() {
        ends(jobs(2, job("a", 4, 10, "deadline: 1000"), job("b", 2, 10, "")), "a", "edf", 20, "rds", 30);
        ends(jobs(2, job("a", 4, 10, "deadline: 50"), job("b", 2, 10, "")), "a", "fair", 30, "rds", 20);
    }

    @Test
    void damrtGoesByUrgency() {
        ends(jobs(1, job("a", 1, 10, "deadline: 50"), job("b", 1, 40, "deadline: 60")), "b", "edf", 50, "damrt", 40);
    }

    @Test
    void edfTdPassesOverFarTasksAndEdfMrOverLostJobs() {
        ends(
                nodes(2, maps("a", 3, "[n-1], [n-1]", "deadline: 100,"), maps("b", 3, "[n-2]", "deadline: 200,")),
                "a",
                "edf",
                23,
                "edf-td",
                8);
        ends(
                jobs(1, job("a", 1, 20, "deadline: 10"), job("b", 1, 10, "deadline: 15")),
                "b",
                "edf-td",
                30,
                "edf-mr",
                10);
    }

    @Test
    void prmGoesByPeriodAndPausesReduces() {
        ends(
                jobs(1, job("a", 2, 10, "deadline: 25"), job("b", 1, 10, "release: 10, within: 20")),
                "b",
                "edf",
                30,
                "prm",
                20);
        ends(jobs(1, chain("j", "deadline: 100,", "work: 10", "work: 10")), "j", "edf", 20, "prm", 60);
    }

    @Test
    void samesLetsAShortJobAheadAndRejectsWhatFitsNowhere() {
        String yaml = jobs(1, job("a", 1, 30, "deadline: 50"), job("b", 1, 10, "deadline: 60"));
        ends(yaml, "b", "edf", 40, "sames", 10);
        rejects(yaml + job("c", 1, 30, "deadline: 55"), "edf", "sames", "c");
    }

    @Test
    void twoLevelTakesOneSlotForItsSample() {
        run(
                jobs(4, job("a", 4, 100, ""), job("b", 5, 10, "release: 10, deadline: 1000")),
                15,
                "aria",
                "[4, 0]",
                "two-level",
                "[3, 1]");
    }

    @Test
    void mtsdServesTheNeedierStageOnTheFasterNode() {
        ends(
                on("{name: slow, cores: 1}, {name: fast, cores: 1, speed: 2}", job("j", 1, 10, "deadline: 50")),
                "j",
                "adaptive",
                10,
                "mtsd",
                5);
        ends(
                jobs(1, chain("a", "deadline: 100,", "work: 10", "work: 10"), job("b", 1, 10, "deadline: 60")),
                "b",
                "edf",
                10,
                "mtsd",
                20);
    }

    @Test
    void adaptiveGivesEachTheSlotsItNeedsAndFindsAccelerators() {
        run(
                jobs(4, job("a", 30, 10, "deadline: 100"), job("b", 8, 10, "deadline: 80")),
                5,
                "edf",
                "[0, 4]",
                "adaptive",
                "[3, 1]");
        ends(
                on(
                        "{name: cpu, cores: 1}, {name: gpu, cores: 1}",
                        "- {name: j, stages: [{name: s, work: 10, speeds: {gpu: 5}}]}"),
                "j",
                "edf",
                10,
                "adaptive",
                2);
    }

    @Test
    void rtmrProtectsAJobThatIsDueLater() {
        rejects(
                jobs(1, job("a", 3, 10, "deadline: 35"), job("b", 1, 10, "release: 5, deadline: 25")),
                "das",
                "rtmr",
                "b");
    }

    /** Further slots save a 50 and 17 s; and b, weighted, 150, 50, 25 and 15 s. */
    @Test
    void sloGivesSpareSlotsByMarginalGain() {
        run(jobs(4, job("a", 10, 10, ""), job("b", 10, 10, "weight: 3")), 5, "minedf-wc", "[4, 0]", "slo", "[1, 3]");
    }

    /** They need 8 and 2 slots: a's utility is -0.68 with one and -0.5 with two, and b's -0.37 with one. */
    @Test
    void rasEvensOutUtilities() {
        run(
                jobs(4, job("a", 80, 10, "deadline: 100"), job("b", 20, 10, "deadline: 100")),
                5,
                "adaptive",
                "[4, 0]",
                "ras",
                "[3, 1]");
    }

    /** At 10, 20 and 30 s, a is 0.8, 0.6 and 0.4 tasks ahead of its plan, and b -0.5, 0 and 0.5. */
    @Test
    void workflowProgressServesWhoIsBehind() {
        ends(
                jobs(1, job("a", 2, 10, "deadline: 100"), job("b", 10, 10, "deadline: 200")),
                "a",
                "edf",
                20,
                "workflow-progress",
                40);
    }

    @Test
    void ivhReleasesWhatOthersDependOn() {
        ends(jobs(1, job("a", 1, 10, ""), chain("b", "", "work: 10", "work: 10")), "a", "fifo", 10, "ivh", 20);
    }

    @Test
    void fairLocalityWaitsOnlyForIoBoundWork() {
        ends(twoBlocks(0.5), "j", "fair", 20.5, "fair-locality", 3);
        ends(twoBlocks(3), "j", "delay", 8, "fair-locality", 23);
    }

    @Test
    void saturationLetsThePoorNodeChooseFirst() {
        ends(nodes(2, maps("j", 3, "[n-1, n-2], [n-1]", "")), "j", "fifo", 23, "saturation", 4);
    }

    /** n-2 would pick the first block one time in two, and n-3 the second one time in three. */
    @Test
    void maestroTakesTheBlockThatOthersWouldLeave() {
        differ(
                nodes(3, maps("j", 3, "[n-1, n-2], [n-1, n-3], [n-2, n-3], [n-3]", "")),
                sim -> sim.attempts("j")
                        .filter(first -> first.start() == 0 && first.node().equals("n-1"))
                        .findFirst()
                        .orElseThrow()
                        .task(),
                "saturation",
                0,
                "maestro",
                1);
    }

    @Test
    void hybsmrpPrefersAShortJobThatHasWaited() {
        ends(
                jobs(1, job("a", 1, 10, ""), job("b", 1, 50, "release: 1"), job("c", 1, 5, "release: 2")),
                "c",
                "matchmaking",
                65,
                "hybsmrp",
                15);
    }

    @Test
    void reserveWaitsOnlyIfThatIsShorterThanTheTransfer() {
        ends(twoBlocks(3), "j", "fifo", 23, "reserve", 8);
        ends(twoBlocks(30), "j", "delay", 60, "reserve", 50);
    }

    @Test
    void nksLeavesTheNextNodeItsBlock() {
        placed(
                nodes(3, maps("a", 1, "[n-1]", ""), maps("b", 50, "[n-2]", ""), maps("j", 3, "[n-1], [n-2]", "")),
                "fifo",
                "n-3 n-1",
                "nks",
                "n-1 n-3");
    }

    @Test
    void lartsPutsAReduceOnItsInput() {
        ends(nodes(2, chain("j", "", "work: 10", "work: 10, shuffle: 20MB")), "j", "fifo", 40, "larts", 20);
    }

    @Test
    void throughputReadsFromTheQuietNode() {
        placed(
                nodes(4, maps("j", 3, "[n-1], [n-1], [n-1], [n-3], [n-3]", "")),
                "fifo",
                "n-1 n-2 n-4 n-3 n-1",
                "throughput",
                "n-1 n-4 n-1 n-3 n-2");
    }

    @Test
    void tarazuStealsMapsOnlyIfTheShuffleIsNotCritical() {
        String job = chain("j", "", "work: 3, input: 20MB, replicas: [[n-1], [n-1]]", "shuffle: %s");
        differ(nodes(2, job.formatted("100MB")), sim -> sim.nodes("j").get(1), "fifo", "n-2", "tarazu", "n-1");
        assertThat(Sim.of("tarazu", nodes(2, job.formatted("1MB"))).nodes("j").get(1))
                .isEqualTo("n-2");
    }

    @Test
    void dyscaleKeepsFastCoresForSmallJobs() {
        ends(
                on(
                        "{name: fast, cores: 1, speed: 2}, {name: slow, cores: 1}",
                        job("a", 301, 10, ""),
                        job("b", 1, 10, "release: 1")),
                "b",
                "fifo",
                1005,
                "dyscale",
                10);
    }

    @Test
    void cashMatchesWorkToWhatNodesAreGoodAt() {
        differ(
                on(
                        "{name: cpu, cores: 1, speed: 2, storage: {d: {read: 1MB/s, write: 1MB/s}}}, {name: disk, cores: 1, storage: {d: {read: 10MB/s, write: 10MB/s}}}",
                        "- {name: a, stages: [{name: s, work: 1, output: 20MB}]}\n",
                        job("b", 1, 20, "")),
                sim -> sim.ends("a", "b"),
                "fifo",
                List.of(20.5, 20.0),
                "cash",
                List.of(3.0, 10.0));
    }

    /** Its first four tasks take 21 s where 2 were expected, so it then advertises one slot of four. */
    @Test
    void freeSlotThrottlesANodeThatRunsSlowly() {
        String disk = "storage: {d: {read: 20MB/s, write: 1MB/s}}";
        ends(
                "cluster: {network: {rack: 1MB/s}, servers: [{name: store, cores: 1, " + disk
                        + "}, {name: n, cores: 4, labels: [x], " + disk + "}]}\n"
                        + "jobs: [{name: j, stages: [{name: s, requires: [x], work: 1, input: 20MB, replicas: ["
                        + "[store], ".repeat(7) + "[store]]}]}]",
                "j",
                "fifo",
                42,
                "free-slot",
                105);
    }

    @Test
    void slotFilterOffersTheLeastLoadedNode() {
        placed(
                on("{name: a, cores: 2}, {name: b, cores: 8}", job("j", 4, 10, "")),
                "fifo",
                "a b a b",
                "slot-filter",
                "a b b b");
    }

    /** y pays 9 a second, so a credit of 100 is gone after 11 s. */
    @Test
    void dynamicPrioritySellsSharesUntilTheCreditIsGone() {
        String yaml = jobs(4, job("a", 40, 10, "user: x"), job("b", 40, 10, "user: y, weight: 3"));
        run(yaml, 15, "fair", "[2, 2]", "dynamic-priority", "[1, 3]");
        assertThat(Sim.of("dynamic-priority", yaml + "scheduler: {credit: 100}").running(15, "a", "b"))
                .containsExactly(4L, 0L);
    }

    @Test
    void hodKeepsAUserToTheirOwnNodes() {
        ends(on("{name: n, count: 4, cores: 1}", job("a", 4, 10, "user: x")), "a", "fifo", 10, "hod", 20);
    }

    @Test
    void tummDividesCoresByRemainingWork() {
        run(
                jobs(4, chain("a", "", "work: 10", "tasks: 4, work: 10"), job("b", 12, 10, "release: 10")),
                15,
                "fifo",
                "[4, 0]",
                "tumm",
                "[1, 3]");
    }

    @Test
    void pairwiseRunsAShufflerBesideAMapper() {
        String shuffler = chain("%s", "", "work: 1", "shuffle: 30MB");
        differ(
                nodes(
                        2,
                        job("m1", 1, 30, ""),
                        job("m2", 1, 30, ""),
                        shuffler.formatted("s1"),
                        shuffler.formatted("s2")),
                sim -> sim.running(0.5, "m1", "m2", "s1", "s2").toString(),
                "fifo",
                "[1, 1, 0, 0]",
                "pairwise",
                "[0, 1, 1, 0]");
    }

    @Test
    void vjsMixesCpuAndIoWork() {
        run(
                nodes(4, job("a", 8, 10, ""), "- {name: b, stages: [{name: s, tasks: 8, output: 10MB}]}"),
                5,
                "fifo",
                "[4, 0]",
                "vjs",
                "[2, 2]");
    }

    /** The task costs 1, 1.25 and 5 times its least on the three. */
    @Test
    void budgetEftTakesTheFastestItCanAfford() {
        ends(
                on(
                        "{name: a, cores: 1, price: 1}, {name: b, cores: 1, speed: 2, price: 2.5}, {name: c, cores: 1, speed: 4, price: 20}",
                        job("j", 1, 20, "")),
                "j",
                "mtsd",
                5,
                "budget-eft",
                10);
    }

    @Test
    void unitBasedSpreadsWorkByValueForMoney() {
        placed(
                on("{name: a, cores: 4, price: 3.5}, {name: b, cores: 4, price: 1}", job("j", 4, 10, "")),
                "fifo",
                "a b a b",
                "unit-based",
                "b b b a");
    }

    @Test
    void costWorkflowPaysMoreOnlyForTheDeadline() {
        String servers = "{name: dear, cores: 1, price: 3}, {name: cheap, cores: 1, price: 1}";
        ends(on(servers, job("j", 3, 10, "deadline: 100")), "j", "edf", 20, "cost-workflow", 30);
        assertThat(Sim.of("cost-workflow", on(servers, job("j", 3, 10, "deadline: 20")))
                        .end("j"))
                .isEqualTo(20);
    }

    @Test
    void theClassifierLearnsToAvoidASlowNode() {
        String yaml = on(
                "{name: slow, cores: 1, speed: 0.2}, {name: fast, count: 3, cores: 1}",
                series(5, 100, (name, release) -> job(name, 1, 10, release)));
        differ(yaml, sim -> sim.ends("j0", "j4"), "fifo", List.of(50.0, 450.0), "classifier", List.of(50.0, 410.0));
    }

    /** One of each job's two tasks would take 100 s. The fast node is free for a backup after 10. */
    @ParameterizedTest
    @ValueSource(strings = {"mrrl", "rl-locality"})
    void backupsComeSoonerWithTraining(String scheduler) {
        String yaml = on(
                        "{name: slow, cores: 1, speed: 0.1}, {name: fast, cores: 1}",
                        series(60, 200, (name, release) -> job(name, 2, 10, release)))
                + "scheduler: {speculate-after: 1}";
        Sim sim = Sim.of(scheduler, yaml);
        double[] responses = IntStream.range(0, 60)
                .mapToDouble(i -> sim.end("j" + i) - 200 * i)
                .toArray();
        assertThat(Sim.of("fifo", yaml).end("j0")).isEqualTo(100);
        assertThat(Arrays.stream(responses, 0, 10).average().orElseThrow())
                .isGreaterThan(Arrays.stream(responses, 50, 60).average().orElseThrow());
        assertThat(Arrays.stream(responses, 50, 60).sorted().toArray()[5]).isEqualTo(20);
    }

    @Test
    void rlLocalityBacksUpOnTheFastestNode() {
        placed(
                on(
                                "{name: slow, cores: 1, speed: 0.1}, {name: fair, cores: 1, speed: 0.5}, {name: fast, cores: 1}",
                                job("j", 1, 10, ""))
                        + "scheduler: {speculate-after: 1}",
                "mrrl",
                "fair",
                "rl-locality",
                "fast");
    }

    /** Waiting for the data's node makes a job take twice work + 1; reading remotely, work + 20. */
    @Test
    void clqlmrsLearnsWhetherWaitingPays() {
        DoubleFunction<List<Double>> firstAndLast = work -> Sim.of(
                        "clqlmrs",
                        nodes(2, series(6, 1000, (name, release) -> maps(name, work, "[n-1], [n-1]", release + ",")))
                                + "scheduler: {explore: 0}")
                .ends("j0", "j5");
        assertThat(firstAndLast.apply(100)).containsExactly(202.0, 5120.0);
        assertThat(firstAndLast.apply(3)).containsExactly(8.0, 5008.0);
    }

    @Test
    void noTwoNamesAlwaysGiveTheSamePlans() {
        List<ClusterProblem> problems = Stream.of(
                        "deadlines load=2",
                        "pipelines tightness=0.5",
                        "tagged load=1",
                        "periodic load=1",
                        "facebook load=0.3")
                .map(order -> order.split("[ =]", -1))
                .map(words -> ((ClusterProblem) Family.named(words[0])
                                .generate(Order.of(
                                        1, Map.of("tasks", "400", "nodes", "6", "skew", "0.8", words[1], words[2]))))
                        .instance()
                        .scenario())
                .map(scenario -> new ClusterProblem(
                        scenario.withScheduling(new Scheduling(
                                null,
                                Map.of(),
                                Map.of(
                                        Setting.SPECULATE_AFTER,
                                        BigDecimal.valueOf(2),
                                        Setting.SMALL_JOB,
                                        BigDecimal.TEN),
                                List.of(),
                                null)),
                        Objective.MISSES))
                .toList();
        Disturbances rough = new Disturbances(0.3, 0.2, 0.1, 4, 0.05, Limits.NONE, 0, 0.5);
        Map<List<Integer>, List<String>> byPlans = Schedulers.all().stream()
                .collect(Collectors.groupingBy(
                        scheduler -> problems.stream()
                                .map(problem -> scheduler
                                        .under(rough)
                                        .solve(problem, Settings.ofEffort(0))
                                        .solution()
                                        .orElseThrow()
                                        .attempts()
                                        .toList()
                                        .hashCode())
                                .toList(),
                        Collectors.mapping(Scheduler::name, Collectors.toList())));
        assertThat(byPlans.values()).allSatisfy(names -> assertThat(names).hasSize(1));
    }

    @Test
    void theDocsAreTheCatalogue() throws IOException {
        String tables = Run.of("list", "schedulers").out();
        assertThat(Files.readString(Path.of("../docs/schedulers.md"))).endsWith(tables);
        assertThat(tables)
                .contains(Stream.concat(
                                Schedulers.all().stream().map(Scheduler::name),
                                Rewrite.ALL.stream().map(Rewrite::name))
                        .map(name -> "\n| " + name + " |")
                        .toList());
        assertThat(Run.of("list", "solvers", "learning").out())
                .contains("mrrl", "classifier")
                .doesNotContain("fifo");
    }
}
