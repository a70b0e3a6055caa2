package org.slotwise.heuristics.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.model.Scaled;
import org.slotwise.model.Verdict;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

class WorkflowRuleTest {
    /** Edges are triples of parent, child and delay. */
    private static WorkflowProblem problem(int processors, long[] times, int... edges) {
        IntFunction<IntStream> column =
                c -> IntStream.range(0, edges.length / 3).map(edge -> edges[3 * edge + c]);
        TaskGraph graph = new TaskGraph(
                TaskGraph.numbered(times.length / processors),
                column.apply(0).toArray(),
                column.apply(1).toArray());
        return WorkflowProblem.inOneRack(
                graph,
                Processor.unrelated(processors),
                Scaled.of(times),
                Scaled.of(column.apply(2).asLongStream().toArray()));
    }

    private static long makespan(String rule, WorkflowProblem problem) {
        Costed<Timetable> chart = WorkflowRule.ALL.stream()
                .filter(known -> known.name().equals(rule))
                .findFirst()
                .orElseThrow()
                .apply(problem);
        assertThat(problem.check(chart.solution())).isInstanceOf(Verdict.Valid.class);
        return chart.cost();
    }

    @Test
    void onlyInsertionUsesTheIdleGap() {
        // 0 runs on the first processor until 4, and 1 on the second from 4 + 2 to 10. Task 2 ranks last, and
        // fits the second's gap from 0 to 6; behind 1 it would end at 13, and on the first at 4 + 20.
        WorkflowProblem problem = problem(2, new long[] {4, 50, 50, 4, 20, 3}, 0, 1, 2);
        assertThat(makespan("heft", problem)).isEqualTo(10);
        assertThat(makespan("mct", problem)).isEqualTo(13);
    }

    @Test
    void ranksAreMeansAlongTheLongestPath() {
        WorkflowProblem problem = problem(2, new long[] {2, 4, 6, 10, 1, 3}, 0, 1, 5, 0, 2, 20);
        Ranks ranks = new Ranks(problem);
        assertThat(ranks.upward()).containsExactly(3 + 20 + 2, 8, 2);
        assertThat(ranks.downward()).containsExactly(0, 3 + 5, 3 + 20);
        assertThat(ranks.optimisticCosts()[0]).containsExactly(6, 10);
    }

    @Test
    void theBatchRulesDifferInWhomTheyServeFirst() {
        // min-min spreads the short tasks, and the long one queues: 2 + 4. max-min gives it a processor first.
        WorkflowProblem alike = problem(2, new long[] {2, 2, 2, 2, 4, 4});
        assertThat(makespan("min-min", alike)).isEqualTo(6);
        assertThat(makespan("max-min", alike)).isEqualTo(4);
        // Both want the first processor. Task 1 would lose 17 without it, and task 0 only 1.
        WorkflowProblem unlike = problem(2, new long[] {2, 3, 3, 20});
        assertThat(makespan("min-min", unlike)).isEqualTo(5);
        assertThat(makespan("sufferage", unlike)).isEqualTo(3);
        assertThat(makespan("olb", unlike)).isEqualTo(20);
        assertThat(makespan("etf", unlike)).isEqualTo(3);
    }

    @Test
    void gapsAgreeWithAScanOfEveryMoment() {
        Random random = new Random(1);
        Gaps gaps = new Gaps(2000, 1);
        BitSet idle = new BitSet();
        for (int from = 0; from < 6000; from += 30) {
            int to = from + random.nextInt(29);
            gaps.add(0, from, to);
            idle.set(from, to);
        }
        for (int i = 0; i < 1500; i++) {
            int ready = random.nextInt(6000);
            int duration = 1 + random.nextInt(12);
            long expected = IntStream.range(ready, 6000)
                    .filter(at -> idle.nextClearBit(at) >= at + duration)
                    .asLongStream()
                    .findFirst()
                    .orElse(Gaps.NONE);
            assertThat(gaps.earliest(0, ready, duration, Gaps.NONE)).isEqualTo(expected);
            if (expected != Gaps.NONE) {
                gaps.fill(0, expected, expected + duration);
                idle.clear((int) expected, (int) expected + duration);
            }
        }
    }
}
