package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Ideas.chain;
import static org.slotwise.cli.Ideas.differ;
import static org.slotwise.cli.Ideas.ends;
import static org.slotwise.cli.Ideas.jobs;
import static org.slotwise.cli.Ideas.nodes;
import static org.slotwise.cli.Ideas.on;
import static org.slotwise.cli.Ideas.placed;
import static org.slotwise.cli.Ideas.run;
import static org.slotwise.cli.Sim.job;

import java.util.List;
import org.junit.jupiter.api.Test;

class ResourceSchedulersTest {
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
}
