package org.slotwise.cli;

import static org.slotwise.cli.Ideas.chain;
import static org.slotwise.cli.Ideas.ends;
import static org.slotwise.cli.Ideas.jobs;
import static org.slotwise.cli.Ideas.maps;
import static org.slotwise.cli.Ideas.nodes;
import static org.slotwise.cli.Ideas.on;
import static org.slotwise.cli.Ideas.rejects;
import static org.slotwise.cli.Ideas.run;
import static org.slotwise.cli.Sim.job;

import org.junit.jupiter.api.Test;

class DeadlineSchedulersTest {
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
}
