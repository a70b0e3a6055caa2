package org.slotwise.cli;

import static org.slotwise.cli.Ideas.chain;
import static org.slotwise.cli.Ideas.differ;
import static org.slotwise.cli.Ideas.ends;
import static org.slotwise.cli.Ideas.jobs;
import static org.slotwise.cli.Ideas.maps;
import static org.slotwise.cli.Ideas.nodes;
import static org.slotwise.cli.Ideas.placed;
import static org.slotwise.cli.Ideas.twoBlocks;
import static org.slotwise.cli.Sim.job;

import org.junit.jupiter.api.Test;

class LocalitySchedulersTest {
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
}
