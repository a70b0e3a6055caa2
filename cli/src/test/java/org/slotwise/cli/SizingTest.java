package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slotwise.bench.size.Counts;
import org.slotwise.bench.size.Headroom;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Sizer;
import org.slotwise.bench.size.Sizing;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;
import org.slotwise.solvers.Solvers;
import tools.jackson.databind.JsonNode;

class SizingTest {
    private static final String SERVERS =
            "cluster: {servers: [{name: small, count: {max: 9}, cores: 2, memory: 8GiB, price: 1}, {name: roomy, count: {max: 9}, cores: 2, memory: 32GiB, price: 1.5}]}\n";
    private static final String JOB =
            "jobs: [{name: j, deadline: 60, stages: [{name: s, tasks: 12, work: 20, memory: 1GiB}]}]";

    @TempDir
    Path folder;

    private Run run(String command, String yaml, Object... more) throws IOException {
        return Run.of(Stream.concat(
                        Stream.of(command, Files.writeString(folder.resolve("s.yaml"), yaml), "--json"),
                        Arrays.stream(more))
                .toArray());
    }

    private JsonNode size(String yaml, Object... more) throws IOException {
        Run run = run("size", yaml, more);
        assertThat(run.err()).isEmpty();
        return run.json();
    }

    private static Scenario random(int seed, int most) {
        Random random = new Random(HashCommon.mix(seed));
        String servers = IntStream.range(0, 3)
                .mapToObj(
                        type -> "{name: t%d, count: {min: %d, max: %d}, cores: %d, memory: %dGiB, speed: %s, price: %s}"
                                .formatted(
                                        type,
                                        random.nextInt(6) / 5,
                                        most,
                                        2 << random.nextInt(3),
                                        4 << random.nextInt(4),
                                        0.5 * random.nextInt(1, 5),
                                        0.25 * random.nextInt(1, 12)))
                .collect(Collectors.joining(", "));
        String jobs = IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(job ->
                        "{name: j%d, release: %d, within: %d, stages: [{name: m, work: %s, fixed: 1, memory: %dGiB}, {name: r, tasks: %d, work: %d, cores: 2, memory: 2GiB}]}"
                                .formatted(
                                        job,
                                        random.nextInt(30),
                                        random.nextInt(60, 160),
                                        random.ints(random.nextInt(1, 8 * most), 5, 30)
                                                .boxed()
                                                .toList(),
                                        random.nextInt(1, 5),
                                        random.nextInt(1, most),
                                        random.nextInt(5, 20)))
                .collect(Collectors.joining(", "));
        return ScenarioReader.parse("{cluster: {servers: [" + servers + "]}, jobs: [" + jobs + "]}");
    }

    @Test
    void aFleetOfOneListedServerCanBeExplained() throws IOException {
        Path file = Files.writeString(
                folder.resolve("one.yaml"),
                "cluster: {servers: [{name: x, cores: 1}]}\njobs: [{name: j, stages: [{name: s, tasks: 1, work: 1s, memory: 1GB}]}]\n");
        Run run = Run.of("size", file, "--prices", "../examples/prices.csv", "--deadline", "1h", "--json");
        assertThat(run.json().get("bound").asDouble()).isPositive();
        assertThat(run.json().get("fleet").valueStream().map(count -> count.asInt()))
                .containsExactly(1);
    }

    @Test
    void theFleetCostsWhatExhaustiveEnumerationFinds() {
        int searched = 0;
        int enumerated = 0;
        for (int seed = 0; seed < 100; seed++) {
            int most = seed < 75 ? 3 : 9;
            Market market = Market.of(random(seed, most));
            List<Counts> fleets = IntStream.range(1, (most + 1) * (most + 1) * (most + 1))
                    .mapToObj(code -> Counts.of(IntStream.iterate(code, rest -> rest / (most + 1))
                            .limit(3)
                            .map(rest -> rest % (most + 1))))
                    .filter(fleet -> market.atLeastOwned(fleet).equals(fleet))
                    .toList();
            Optional<BigDecimal> cheapest = fleets.stream()
                    .sorted(Comparator.comparing(market::cost))
                    .filter(fleet -> Solvers.solve(
                                            new ClusterProblem(market.scenario(fleet), Objective.MAKESPAN),
                                            "capacity",
                                            Settings.ofEffort(0))
                                    .answer()
                            instanceof Answer.Solved)
                    .findFirst()
                    .map(market::cost);
            Sizing sizing = new Sizer(
                            market,
                            "capacity",
                            Headroom.NONE,
                            Settings.ofEffort(10_000).withThreads(2))
                    .cheapest(false);
            assertThat(Optional.ofNullable(sizing.choice()).map(choice -> market.cost(choice.fleet())))
                    .as("seed %d", seed)
                    .isEqualTo(cheapest);
            assertThat(sizing.status() == Status.OPTIMAL).isEqualTo(cheapest.isPresent());
            searched += most > 3 ? sizing.runs() : 0;
            enumerated += most > 3 ? fleets.size() : 0;
        }
        assertThat(10 * searched).isLessThan(enumerated);
    }

    @Test
    void memoryGrowthLossAndNoiseEachRaiseThePrice() throws IOException {
        assertThat(size(SERVERS + JOB).get("fleet").toString()).isEqualTo("{\"small\":2,\"roomy\":0}");
        JsonNode heavy = size(SERVERS + JOB.replace("1GiB", "8GiB"));
        assertThat(heavy.get("value").asDouble()).isEqualTo(3);
        assertThat(size(SERVERS.replace("1.5", "9") + JOB.replace("1GiB", "8GiB"))
                        .at("/one_fewer/small")
                        .asString())
                .isEqualTo("j misses by 20s, bound by memory");
        assertThat(size(SERVERS + JOB, "--growth", "30%").get("value").asInt()).isEqualTo(3);
        assertThat(size(SERVERS + JOB, "--lose", 2).get("value").asInt()).isEqualTo(4);
        assertThat(size(
                                SERVERS.replace("price: 1}", "price: 1, racks: [a, b]}")
                                                .replace("1.5", "9")
                                        + JOB,
                                "--lose",
                                "rack")
                        .get("value")
                        .asInt())
                .isEqualTo(4);
        JsonNode noisy = size(SERVERS + JOB, "--noise", "10%", "--solver", "fifo");
        assertThat(noisy.get("value").asInt()).isEqualTo(3);
        assertThat(noisy.at("/on_time/value").asDouble()).isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void planningNeedsLessThanASchedulerThatServesTheWrongJobFirst() throws IOException {
        JsonNode sized = size(
                SERVERS
                        + "jobs: [{name: calm, deadline: 1h, stages: [{name: s, tasks: 6, work: 50, memory: 1GiB}]}, {name: urgent, deadline: 30, stages: [{name: s, tasks: 2, work: 20, memory: 1GiB}]}]");
        assertThat(sized.get("value") + " " + sized.at("/beside/under_auto/value"))
                .isEqualTo("4 1");
        assertThat(sized.get("reason").asString()).contains("simulated under capacity");
    }

    @Test
    void ownedServersKeptDataAndBacklogsCount() throws IOException {
        JsonNode owned = size(SERVERS.replace(
                        "count: {max: 9}, cores: 2, memory: 32GiB, price: 1.5",
                        "cores: 2, memory: 32GiB, purchase: {price: 4380, life: 1y}")
                + JOB);
        assertThat(owned.get("value") + " " + owned.get("added_cost")).isEqualTo("1.5 1");
        // 12 GB are kept until the job ends, though none is kept for good.
        assertThat(
                        size("cluster: {servers: [{name: n, count: {max: 9}, cores: 8, memory: 8GiB, price: 1, storage: {d: {capacity: 5GB, read: 1GB/s, write: 1GB/s}}}]}\n"
                                        + "jobs: [{name: j, deadline: 1h, stages: [{name: m, tasks: 12, work: 1, memory: 1GiB, output: 1GB}, {name: r, work: 1, memory: 1GiB}]}]")
                                .get("value")
                                .asInt())
                .isEqualTo(3);
        assertThat(size(SERVERS + JOB.replace("deadline: 60", "within: 1h, every: 60, times: 1"))
                        .at("/one_fewer/small")
                        .asString())
                .contains("backlog");
    }

    @Test
    void whatCannotBeDoneOrIsUnstatedIsSaid() throws IOException {
        Run hopeless = run("size", SERVERS + JOB.replace("60", "15"));
        assertThat(hopeless.exit()).isEqualTo(Exit.NO);
        assertThat(hopeless.json().get("reason").asString()).contains("critical path", "meets for j is 20s");
        assertThat(run("size", SERVERS + JOB.replace(", memory: 1GiB", "")).err())
                .contains("no 'memory'");
        assertThat(run("size", SERVERS + JOB.replace("work", "input: 1GB, work"))
                        .err())
                .contains("'network'");
        assertThat(run(
                                "size",
                                SERVERS.replace("{servers", "{network: {rack: 1GB/s}, servers")
                                        + JOB.replace("tasks: 12", "replicas: [[small-1]]"))
                        .err())
                .contains("'replication'");
    }

    @Test
    void aBudgetAndTheFrontierTurnTheQuestionRound() throws IOException {
        String open = SERVERS + JOB.replace("deadline: 60, ", "");
        assertThat(size(open, "--budget", 4).at("/metrics/makespan").asInt()).isEqualTo(40);
        assertThat(size(open, "--frontier")
                        .get("frontier")
                        .valueStream()
                        .map(point -> point.get("value") + ":" + point.get("makespan")))
                .containsExactly("1:120", "2:60", "3:40", "6:20");
    }

    @Test
    void theSizedScenarioHasItsReplicasAndAcceptsTheWitness() throws IOException {
        Path sized = folder.resolve("sized.json");
        Path witness = folder.resolve("witness.json");
        size(
                "cluster: {network: {rack: 9MB/s}, servers: [{profile: general, count: {max: 9}}]}\n"
                        + JOB.replace("tasks: 12", "tasks: 90, input: 99MB, replication: 2"),
                "-o",
                sized,
                "--witness",
                witness);
        assertThat(Files.readString(sized))
                .contains("\"replicas\":[[\"general-")
                .doesNotContain("replication");
        assertThat(Run.of("check", sized, witness).exit()).isZero();
    }

    @Test
    void eachFormulaStandsBesideItsSimulation() throws IOException {
        // On all 36 slots the job takes one wave, and for its deadline (11 × 20) / (60 − 20), so 6 slots.
        assertThat(run("estimate", SERVERS + JOB).json().at("/estimates/0").toString())
                .isEqualTo("{\"job\":\"j\",\"lower\":20,\"upper\":20,\"simulated\":20,\"slots for deadline\":\"6\"}");
        String runs = SERVERS
                + "jobs: [{name: r1, stages: [{name: s, tasks: 14, work: 10}]}, {name: r2, stages: [{name: s, tasks: 24, work: 10}]}]";
        assertThat(run("estimate", runs, "--method", "scaling", "--scale", 3)
                        .json()
                        .at("/estimates/0")
                        .toString())
                .contains("\"tasks\":72", "\"lower\":20", "\"simulated\":20");
        assertThat(run("estimate", SERVERS + JOB.replace("12", "48").replace("60", "130"), "--method", "cresp")
                        .json()
                        .at("/estimates/0")
                        .toString())
                .contains("\"nodes\":4", "\"estimated\":120", "\"simulated\":120");
        assertThat(run(
                                "estimate",
                                SERVERS
                                        + JOB.replace(
                                                "]}]",
                                                "]}, {name: k, deadline: 60, stages: [{name: s, tasks: 12, work: 20, memory: 8GiB}]}]"),
                                "--method",
                                "cura")
                        .json()
                        .get("estimates")
                        .findValuesAsString("jobs"))
                .containsExactlyInAnyOrder("j", "k");
        assertThat(run("estimate", runs.replace("14", "180").replace("24", "180"), "--method", "chess")
                        .json()
                        .get("estimates")
                        .findValuesAsString("simulated"))
                .containsExactly("200", "100");
        Path hourly = Files.writeString(
                folder.resolve("h.csv"),
                "hour,roomy\n"
                        + IntStream.range(0, 24)
                                .mapToObj(hour -> hour + (hour == 3 ? ",0.2\n" : ",2\n"))
                                .collect(Collectors.joining()));
        assertThat(run("estimate", SERVERS + JOB.replace("60", "6h"), "--method", "price-timetable", "--hourly", hourly)
                        .json()
                        .at("/estimates/0")
                        .toString())
                .contains("roomy", "\"start hour\":3");
        assertThat(size(SERVERS + JOB, "--method", "aria-bounds").get("fleet").toString())
                .isEqualTo("{\"small\":3,\"roomy\":0}");
    }

    @Test
    void executorsNotTasksDecideTheFleet() throws IOException {
        Path cluster = Files.writeString(
                folder.resolve("c.yaml"),
                "servers: [{name: n, count: {max: 200}, cores: 8, memory: 128GiB, price: 1}]");
        Path scenario = folder.resolve("hundred.json");
        Run.of(Stream.concat(
                        Stream.of("import", "--cluster", cluster, "-o", scenario),
                        Collections.nCopies(100, SharedData.path("spark/eventlog_4nodes_8cores_dynamic_alloc.zstd"))
                                .stream())
                .toArray());
        JsonNode sized = Run.of("size", scenario, "--deadline", "30m", "--solver", "capacity", "--json")
                .json();
        assertThat(sized.at("/fleet/n").asInt()).isBetween(14, 25);
    }
}
