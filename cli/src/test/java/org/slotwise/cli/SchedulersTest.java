package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Sim.job;
import static org.slotwise.cli.Sim.node;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slotwise.model.cluster.plan.Plan;

/** Each scheduler's own idea, against its nearest baseline. */
class SchedulersTest {
    @Test
    void fifoGoesByPriorityThenArrival() {
        String jobs = node(1) + "jobs:\n" + job("a", 2, 10, "") + job("b", 1, 10, "release: 1")
                + job("c", 1, 10, "release: 2, weight: 2");
        assertThat(Sim.of("fifo", jobs).ends("a", "b", "c")).containsExactly(30.0, 40.0, 20.0);
    }

    /** Hadoop's Fair Scheduler page: a weight of 2 gets twice as much, and a queue below its minimum is served first. */
    @Test
    void fairHonoursWeightsMinimumsMaximumsAndJobLimits() {
        String jobs = node(12) + "jobs:\n" + job("a", 40, 10, "queue: a") + job("a2", 40, 10, "queue: root.a")
                + job("b", 40, 10, "queue: b");
        Function<String, List<Long>> shares = queues ->
                Sim.of("fair", jobs + "scheduler: {queues: " + queues + "}").running(5, "a", "a2", "b");
        assertThat(Sim.of("fifo", jobs).running(5, "a", "a2", "b")).containsExactly(12L, 0L, 0L);
        assertThat(shares.apply("[]")).containsExactly(3L, 3L, 6L);
        assertThat(shares.apply("[{name: a, weight: 2}]")).containsExactly(4L, 4L, 4L);
        assertThat(shares.apply("[{name: a, policy: fifo}, {name: b, min: {cores: 9}}]"))
                .containsExactly(3L, 0L, 9L);
        assertThat(shares.apply("[{name: a, jobs: 1}, {name: b, max: 25%}]")).containsExactly(9L, 0L, 3L);
    }

    /** The example of the DRF paper: of 9 cores and 18 GB, tasks of (1, 4) and (3, 1) get three and two. */
    @Test
    void drfEvensOutDominantShares() {
        assertThat(Sim.of("fair", """
                cluster: {servers: [{name: n, cores: 9, memory: 18GB}]}
                scheduler: {queues: [{name: q, policy: drf}]}
                jobs:
                - {name: a, queue: q, stages: [{name: s, tasks: 9, work: 10, memory: 4GB}]}
                - {name: b, queue: q, stages: [{name: s, tasks: 9, work: 10, cores: 3, memory: 1GB}]}""").running(5, "a", "b")).containsExactly(3L, 2L);
    }

    @Test
    void aStarvedQueuePreemptsOnlyWhenThatIsSwitchedOn() {
        String jobs = node(4) + "jobs:\n" + job("a", 4, 100, "queue: a") + job("b", 2, 10, "queue: b, release: 10");
        String queues = "queues: [{name: a, user-factor: 9}, {name: b, min: 50%, min-timeout: 5}]}";
        assertThat(Sim.of("fair", jobs + "scheduler: {" + queues).end("b")).isEqualTo(110);
        Sim preempting = Sim.of("fair", jobs + "scheduler: {preempt: true, " + queues);
        assertThat(preempting.ends("a", "b")).containsExactly(125.0, 25.0);
        assertThat(preempting.metric("wasted_core_seconds")).isEqualTo(30);
        assertThat(Sim.of("capacity", jobs + "scheduler: {preempt: true, " + queues)
                        .end("b"))
                .isEqualTo(10 + 15 + 10);
    }

    /** Hadoop's Capacity Scheduler page: with a user limit of 25%, two users get 50%, three 33%, and four or more 25%. */
    @ParameterizedTest
    @CsvSource({"1,12", "2,6 6", "3,4 4 4", "5,3 3 3 3 0"})
    void usersShareAQueueDownToTheUserLimit(int users, String expected) {
        String[] names = IntStream.range(0, users).mapToObj(user -> "u" + user).toArray(String[]::new);
        String jobs = Arrays.stream(names)
                .map(name -> job(name, 20, 10, "user: " + name))
                .collect(Collectors.joining());
        assertThat(Sim.of(
                                "capacity",
                                node(12) + "scheduler: {queues: [{name: default, user-share: 25%}]}\njobs:\n" + jobs)
                        .running(5, names)
                        .toString()
                        .replaceAll("[\\[\\],]", ""))
                .isEqualTo(expected);
    }

    /** The same page: by default one user never takes more than the queue's capacity, however idle the cluster is. */
    @Test
    void capacityLendsOnlyAsFarAsTheUserFactorAndTheMaximumAllow() {
        Function<String, Long> held = keys -> Sim.of(
                        "capacity",
                        node(10) + "scheduler: {queues: [{name: a, weight: 40" + keys
                                + "}, {name: b, weight: 60}]}\njobs:\n" + job("j", 20, 10, "queue: a"))
                .running(5, "j")
                .get(0);
        assertThat(Stream.of("", ", user-factor: 2", ", user-factor: 9, max: 70%")
                        .map(held))
                .containsExactly(4L, 8L, 7L);
        assertThat(Sim.of(
                                "capacity",
                                node(2) + "scheduler: {queues: [{name: default, max: 25%}]}\njobs:\n"
                                        + job("j", 1, 1, ""))
                        .result()
                        .answer()
                        .reason())
                .contains("j/s[0]", "the maximum of queue root.default");
    }

    @Test
    void stasDividesTheCoresByTag() {
        String tier = "{read: 1MB/s, write: 1MB/s}";
        String jobs = "cluster: {servers: [{name: n, cores: 10, storage: {ssd: " + tier + ", ram: " + tier + ", disk: "
                + tier + "}}]}\njobs:\n" + job("plain", 20, 10, "") + job("s", 20, 10, "storage: ssd")
                + job("r", 20, 10, "storage: ram");
        assertThat(Sim.of("capacity", jobs).running(5, "plain", "s", "r")).containsExactly(10L, 0L, 0L);
        assertThat(Sim.of("stas", jobs).running(5, "plain", "s", "r")).containsExactly(5L, 3L, 2L);
        assertThat(Sim.of("stas", jobs).attempts("plain").map(Plan.Attempt::tier))
                .containsOnly("disk");
    }

    /** Both blocks lie on one node, where reading takes 1 s; elsewhere it takes 20 s. */
    private static String blocks(double work) {
        return "cluster: {network: {rack: 1MB/s}, servers: [{name: n, count: 2, cores: 1, storage: {d: {read: 20MB/s, write: 1MB/s}}}]}\n"
                + "jobs: [{name: j, stages: [{name: s, work: " + work + ", input: 20MB, replicas: [[n-1], [n-1]]}]}]\n";
    }

    @Test
    void delayWaitsForTheDataButNotForEver() {
        assertThat(Sim.of("fair", blocks(3)).end("j")).isEqualTo(23);
        assertThat(Sim.of("delay", blocks(3)).end("j")).isEqualTo(8);
        assertThat(Sim.of("delay", blocks(30)).end("j")).isEqualTo(5 + 50);
        assertThat(Sim.of("fifo", blocks(3) + "scheduler: {placement: delay}").end("j"))
                .isEqualTo(8);
    }

    @Test
    void matchmakingGivesUpAfterOneHeartbeat() {
        assertThat(Sim.of("matchmaking", blocks(3)).end("j")).isEqualTo(1 + 23);
        assertThat(Sim.of("matchmaking", blocks(3) + "scheduler: {heartbeat: 6}")
                        .end("j"))
                .isEqualTo(8);
    }

    @Test
    void hadoopBacksUpOnAnyNodeAndLateOnAFastOne() {
        // At 60 s the task on slow-1 has done 6%, and the next node in turn is slow-2.
        String jobs = """
                cluster: {servers: [{name: fast, cores: 1}, {name: slow, count: 2, cores: 1, speed: 0.01}, {name: spare, cores: 1}]}
                jobs: [{name: j, stages: [{name: s, work: [10, 10]}]}]
                scheduler: {speculate-cap: 1}""";
        assertThat(Sim.of("fifo", jobs).end("j")).isEqualTo(1000);
        assertThat(Sim.of("speculative", jobs)
                        .attempts("j")
                        .filter(Plan.Attempt::killed)
                        .map(Plan.Attempt::node))
                .containsExactly("slow-2");
        assertThat(Sim.of("late", jobs).end("j")).isEqualTo(70);
    }

    /** When a reduce of 100 s on node a gets a backup, or -1. Its sibling ends after 52 s, when it has 48 s left. */
    private static double backedUpAt(String scheduler, String earlier) {
        return Sim.of(scheduler, """
                cluster: {servers: [{name: a, cores: 1, labels: a, storage: {d: {read: 1MB/s, write: 1MB/s}}}, {name: b, cores: 1, labels: b, storage: {d: {read: 1MB/s, write: 1MB/s}}}]}
                scheduler: {speculate-after: 10, speculate-cap: 1, slow-nodes: 0}
                jobs:
                - {name: past, stages: [{name: m, requires: a}, %s]}
                - {name: others, stages: [{name: m, requires: b, tasks: 9}]}
                - {name: j, release: 100, stages: [{name: m, requires: b}, {name: r, work: [100, 52]}]}""".formatted(earlier))
                        .attempts("j")
                        .filter(Plan.Attempt::killed)
                        .mapToLong(Plan.Attempt::start)
                        .min()
                        .orElse(-1000)
                / 1000.0;
    }

    @Test
    void learntWeightsChangeWhatLooksSlow() {
        // By Hadoop's weights it scores (1 + t/100) / 3, and seems to have more than 52 s left from 58 s on. SAMR
        // learns that
        // reduces only compute, unless one that only wrote came last; ESAMR keeps both kinds, and picks by the sibling.
        String computing = "{name: r1, requires: a, work: 5}";
        String thenWriting = computing + ", {name: r2, requires: a, output: 5MB}";
        assertThat(List.of(
                        backedUpAt("late", computing),
                        backedUpAt("samr", computing),
                        backedUpAt("samr", thenWriting),
                        backedUpAt("esamr", thenWriting)))
                .containsExactly(158.0, -1.0, 152.0, -1.0);
    }

    @Test
    void deadlineSchedulersDifferInWhatTheyLeaveToOthers() {
        // Eight tasks of 10 s by 45 s need (7 × 10) / (45 − 10), so two slots.
        String jobs = node(4) + "jobs:\n" + job("free", 4, 10, "release: 1") + job("due", 8, 10, "deadline: 45");
        assertThat(Sim.of("edf", jobs).ends("due", "free")).containsExactly(20.0, 30.0);
        assertThat(Sim.of("aria", jobs).ends("due", "free")).containsExactly(40.0, 21.0);
        assertThat(Sim.of("minedf-wc", jobs).running(5, "due")).containsExactly(4L);
        String urgent = node(1) + "jobs:\n" + job("a", 2, 10, "deadline: 99") + job("b", 1, 10, "deadline: 10");
        assertThat(List.of(
                        Sim.of("fifo", urgent).end("b"), Sim.of("edf", urgent).end("b")))
                .containsExactly(30.0, 10.0);
    }

    @Test
    void lentSlotsAreTakenBackOnlyWhenWaitingWouldBeTooLate() {
        String lender = node(4) + "jobs:\n" + job("long", 4, 100, "deadline: 1000");
        assertThat(Sim.of("minedf-wc", lender + job("new", 1, 10, "release: 5, deadline: 30"))
                        .end("new"))
                .isEqualTo(15);
        assertThat(Sim.of("minedf-wc", lender + job("new", 1, 10, "release: 5, deadline: 300"))
                        .end("new"))
                .isEqualTo(110);
    }

    @Test
    void admissionRejectsWhatCannotBeKept() {
        // The first needs both slots from the start, but leaves 5 s in which the second's work fits.
        String jobs = node(2) + "jobs:\n" + job("a", 4, 10, "deadline: 25") + job("b", 1, 2, "deadline: 30")
                + job("c", 1, 1, "after: b");
        assertThat(Sim.of("deadline-constraint", jobs)
                        .result()
                        .solution()
                        .orElseThrow()
                        .rejectedJobs())
                .containsExactly("b", "c");
        assertThat(Sim.of("das", jobs).end("b")).isEqualTo(22);
        assertThat(Sim.of("das", jobs.replace("deadline: 30", "deadline: 25").replace("work: 2.0", "work: 6"))
                        .result()
                        .solution()
                        .orElseThrow()
                        .rejectedJobs())
                .contains("b");
        String unhurried = node(1) + "jobs:\n" + job("large", 3, 10, "") + job("small", 1, 10, "");
        assertThat(List.of(
                        Sim.of("edf", unhurried).end("small"),
                        Sim.of("das", unhurried).end("small")))
                .containsExactly(40.0, 10.0);
    }

    @Test
    void hfspLetsASmallJobPassUnlessTheLargeOneHasAged() {
        String large = node(1) + "jobs:\n" + job("large", 10, 10, "");
        assertThat(Sim.of("hfsp", large + job("small", 3, 10, "release: 15")).end("small"))
                .isEqualTo(50);
        assertThat(Sim.of("fifo", large + job("small", 3, 10, "release: 15")).end("small"))
                .isEqualTo(130);
    }

    @Test
    void lspsGivesMoreToTheUserWithSmallJobs() {
        // Their finished jobs took 10 s and 30 s, so they share 3 : 1.
        String jobs = node(8) + "jobs:\n" + job("a0", 1, 10, "user: a") + job("b0", 1, 30, "user: b")
                + job("a", 20, 10, "user: a, release: 50") + job("b", 20, 10, "user: b, release: 50");
        assertThat(Sim.of("fair", jobs).running(55, "a", "b")).containsExactly(4L, 4L);
        assertThat(Sim.of("lsps", jobs).running(55, "a", "b")).containsExactly(6L, 2L);
    }
}
