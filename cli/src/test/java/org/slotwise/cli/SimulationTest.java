package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.cluster.YarnConfig;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Distribution;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.solvers.Solvers;

class SimulationTest {
    private static final Disturbances ROUGH = new Disturbances(0.3, 0.2, 0.1, 4, 0.1, 400_000, 20_000, 0.5);

    @TempDir
    Path folder;

    private static ClusterProblem generated(String family, String... knobs) {
        return (ClusterProblem) Family.named(family)
                .generate(Order.of(
                        1,
                        Arrays.stream(knobs)
                                .collect(Collectors.toMap(
                                        knob -> knob.replaceFirst("=.*", ""), knob -> knob.replaceFirst(".*=", "")))));
    }

    private static Result<Plan> run(String scheduler, ClusterProblem problem, Disturbances odds, long seed) {
        return Schedulers.named(scheduler)
                .under(odds)
                .solve(problem, Settings.ofEffort(0).withSeed(seed));
    }

    @Test
    void everyDisturbedRunIsACheckedPlanThatRepeats() {
        for (String family : List.of("deadlines", "pipelines", "tagged")) {
            Scenario scenario = generated(family, "tasks=400", "nodes=5", "skew=0.8")
                    .instance()
                    .scenario();
            ClusterProblem problem = new ClusterProblem(
                    scenario.withScheduling(new Scheduling(
                            null,
                            Map.of(),
                            Map.of(Setting.PREEMPT, BigDecimal.ONE, Setting.SPECULATE_AFTER, BigDecimal.TEN),
                            List.of(),
                            null)),
                    Objective.MISSES);
            for (Scheduler scheduler : Schedulers.all()) {
                Supplier<List<Plan.Attempt>> attempts = () -> run(scheduler.name(), problem, ROUGH, 3)
                        .solution()
                        .orElseThrow()
                        .attempts()
                        .toList();
                assertThat(attempts.get()).as(scheduler.name()).isEqualTo(attempts.get());
            }
            assertThat(run("fifo", problem, ROUGH, 3).solution().orElseThrow().attempts())
                    .anyMatch(Plan.Attempt::killed);
        }
    }

    @Test
    void everySchedulerMeetsTheSameNoiseWhoseMeanIsAsAsked() {
        ClusterProblem problem = Sim.problem(
                Sim.node(8) + "jobs:\n" + Sim.job("a", 2000, 10, "") + Sim.job("b", 2000, 10, "deadline: 1d"));
        Function<String, Map<String, Long>> times = name -> run(name, problem, Disturbances.ofNoise(0.2), 1)
                .solution()
                .orElseThrow()
                .attempts()
                .collect(Collectors.toMap(
                        attempt -> attempt.job() + attempt.task(), attempt -> attempt.end() - attempt.start()));
        assertThat(times.apply("edf")).isEqualTo(times.apply("fair"));
        assertThat(times.apply("fifo").values().stream()
                        .mapToLong(time -> time)
                        .average()
                        .orElseThrow())
                .isCloseTo(12_000, within(80.0));
    }

    /** With three servers at a load of 2/3, Erlang's C is 4/9, and the mean wait 4/9 of a mean service. */
    @Test
    void theWaitIsThatOfAnMmcQueue() {
        double[] waits = LongStream.range(0, 12)
                .mapToDouble(seed -> {
                    Random random = new Random(seed);
                    List<Job> jobs = new ArrayList<>();
                    for (double clock = 0; jobs.size() < 8000; clock += 5000 * random.nextExponential()) {
                        jobs.add(Job.builder()
                                .name("j" + jobs.size())
                                .release(Math.round(clock))
                                .stages(List.of(Stage.builder()
                                        .name("s")
                                        .work(PerTask.all(Math.round(10_000 * random.nextExponential())))
                                        .build()))
                                .build());
                    }
                    Cluster cluster = new Cluster(List.of(
                            ServerGroup.builder().name("n").millicores(3000).build()));
                    return run(
                                    "fifo",
                                    new ClusterProblem(new Scenario(cluster, jobs), Objective.MAKESPAN),
                                    Disturbances.NONE,
                                    1)
                            .metrics()
                            .get("wait")
                            .doubleValue();
                })
                .toArray();
        Distribution.Estimate wait = Distribution.mean(waits);
        assertThat(40 / 9.0).isBetween(wait.low(), wait.high());
        assertThat(wait.high() - wait.low()).isLessThan(0.8);
    }

    @Test
    void aReplayIsExactUntilItIsDisturbed() {
        Path plan = folder.resolve("plan.json");
        double planned = Run.of("solve", "../examples/nightly-batch.yaml", "--solver", "list", "-o", plan, "--json")
                .json()
                .get("value")
                .asDouble();
        assertThat(Run.of("simulate", "../examples/nightly-batch.yaml", "--plan", plan, "--json")
                        .json()
                        .get("value")
                        .asDouble())
                .isEqualTo(planned);
        var spread = Run.of(
                        "simulate",
                        "../examples/nightly-batch.yaml",
                        "--plan",
                        plan,
                        "--noise",
                        "30%",
                        "--failures",
                        "2%",
                        "--runs",
                        30,
                        "--json")
                .json()
                .get("distribution");
        assertThat(spread.at("/makespan/p50/low").asDouble()).isGreaterThan(planned);
        assertThat(spread.at("/deadlines/billing/low").asDouble())
                .isLessThan(spread.at("/deadlines/billing/high").asDouble());
    }

    @Test
    void metricsAreThoseWorkedOutByHand() {
        Sim sim = Sim.of(
                "fifo",
                Sim.node(1) + "jobs:\n" + Sim.job("a", 1, 10, "") + Sim.job("b", 1, 10, "")
                        + Sim.job("c", 1, 10, "release: 30"));
        // The jobs have 1, 1/2 and 1 of the speed that they would have alone.
        assertThat(Stream.of("wait_p50", "wait_p95", "response_p95", "core_use", "jobs_per_hour", "fairness")
                        .mapToDouble(sim::metric)
                        .toArray())
                .containsExactly(new double[] {0, 10, 20, 0.75, 270, 6.25 / 6.75}, within(1e-6));
    }

    @Test
    void yarnFilesGiveTheirQueuesAndNameWhatIsLeftOut() throws IOException {
        Path scenario = Files.writeString(
                folder.resolve("s.yaml"), Sim.node(10) + "jobs:\n" + Sim.job("j", 12, 10, "queue: b"));
        String properties = Stream.of(
                        "root.queues=a, b",
                        "root.a.capacity=70",
                        "root.b.\n capacity=30",
                        "root.b.user-limit-factor=9",
                        "root.b.maximum-capacity=40",
                        "root.a.acl_submit_applications=*")
                .map(pair -> "<property><name>yarn.scheduler.capacity." + pair.replace("=", "</name><value>")
                        + "</value></property>")
                .collect(Collectors.joining());
        Run capacity = Run.of(
                "simulate",
                scenario,
                "--json",
                "--scheduler-config",
                Files.writeString(folder.resolve("c.xml"), "<configuration>" + properties + "</configuration>"));
        assertThat(capacity.json().get("value").asInt()).isEqualTo(30);
        assertThat(capacity.err()).contains("not modelled: root.a.acl_submit_applications");
        for (String most : List.of("20%", "9999 mb,2 vcores", "vcores=2, memory-mb=9999", "90% memory, 20% cpu")) {
            Path fair = Files.writeString(
                    folder.resolve("f.xml"),
                    "<allocations><pool name='b'><maxResources>" + most + "</maxResources></pool></allocations>");
            assertThat(Run.of("simulate", scenario, "--json", "--scheduler-config", fair)
                            .json()
                            .get("value")
                            .asInt())
                    .as(most)
                    .isEqualTo(60);
        }
    }

    private static Stream<String> leaves(String path, List<JobQueue> queues) {
        return queues.stream()
                .flatMap(queue -> queue.queues().isEmpty()
                        ? Stream.of(path + queue.name())
                        : leaves(queue.name().equals("root") ? path : path + queue.name() + ".", queue.queues()));
    }

    @Test
    void realYarnFilesHaveTheirLeavesAndAreSavedWhole() throws IOException {
        for (Map<String, String> row : SharedData.rows("yarn/facts.csv")) {
            Scheduling scheduling =
                    YarnConfig.read(SharedData.path("yarn/" + row.get("file"))).scheduling();
            assertThat(leaves("root.", scheduling.queues()))
                    .containsExactlyInAnyOrder(row.get("leaf_capacity_or_weight")
                            .replaceAll("=[\\d.]*", "")
                            .split(";", -1));
            Path saved = folder.resolve("saved.json");
            ScenarioWriter.write(
                    new Scenario(Profiles.BUILT_IN.cluster("small"), List.of()).withScheduling(scheduling), saved);
            assertThat(ScenarioReader.read(saved).scheduling())
                    .usingRecursiveComparison()
                    .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
                    .isEqualTo(scheduling);
        }
    }

    @Test
    void realSparkLogsReplayWithinFivePercent() throws IOException {
        for (Map<String, String> row : SharedData.rows("spark/facts.csv").stream()
                .filter(row -> !row.get("app_duration_s").isEmpty())
                .toList()) {
            Scenario scenario = Importers.read(
                            List.of(SharedData.path("spark/" + row.get("file"))),
                            null,
                            ImportOptions.DEFAULT.withView(ImportOptions.View.TASKS))
                    .scenario();
            double replayed = run("fifo", new ClusterProblem(scenario, Objective.MAKESPAN), Disturbances.NONE, 1)
                    .value()
                    .orElseThrow()
                    .doubleValue();
            double recorded = Double.parseDouble(row.get("app_duration_s"));
            List<Stage> stages = scenario.jobs().get(0).stages();
            // Start-up and tail are replayed as they were, so all the error lies in the span between them.
            double span = recorded
                    - (stages.get(0).delay() + stages.get(stages.size() - 1).delay()) / 1000.0;
            assertThat(replayed).as(row.get("file")).isCloseTo(recorded, within(0.05 * span));
        }
    }

    /** 20,000 jobs that all wait at once, each for another amount of memory. The one that fits beside the large first is the last. */
    @Test
    void aJobThatFitsIsFoundBehindALongBacklog() {

        BiFunction<Integer, Integer, Job> needing = (number, memory) -> Job.builder()
                .name("j" + number)
                .stages(List.of(Stage.builder()
                        .name("s")
                        .memory(memory)
                        .work(PerTask.all(1000))
                        .build()))
                .build();
        List<Job> jobs = IntStream.rangeClosed(0, 20_000)
                .mapToObj(i -> needing.apply(i, i < 20_000 ? 60_000 + i : 40_000))
                .toList();
        Cluster cluster = new Cluster(List.of(
                ServerGroup.builder().name("n").millicores(2000).memory(100_000).build()));
        long[] ends = Solvers.solve(
                        new ClusterProblem(new Scenario(cluster, jobs), Objective.MAKESPAN),
                        "fifo",
                        Settings.ofEffort(0))
                .solution()
                .orElseThrow()
                .jobEnds();
        assertThat(ends).startsWith(1000, 2000, 3000).endsWith(20_000_000, 1000);
    }

    /** Of 3,000 idle nodes only the last ten are fast, and a sample has some of each group. */
    @Test
    void aSampleOfNodesMissesNoKindOfServer() {
        Cluster cluster = new Cluster(List.of(
                ServerGroup.builder()
                        .name("slow")
                        .count(new Count.Fixed(2990))
                        .millicores(1000)
                        .build(),
                ServerGroup.builder()
                        .name("fast")
                        .count(new Count.Fixed(10))
                        .millicores(1000)
                        .speed(Speed.of(4))
                        .build()));
        Job job = Job.builder()
                .name("j")
                .stages(List.of(Stage.builder()
                        .name("s")
                        .tasks(10)
                        .work(PerTask.all(8000))
                        .build()))
                .build();
        assertThat(Solvers.solve(
                                new ClusterProblem(new Scenario(cluster, List.of(job)), Objective.MAKESPAN),
                                "cash",
                                Settings.ofEffort(0))
                        .value()
                        .orElseThrow())
                .isEqualByComparingTo("2");
    }
}
