package org.slotwise.solvers;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.slotwise.model.Scaled;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Problems on which the greedy rules leave room for a search. */
final class MediumProblems {
    private MediumProblems() {}

    static KnapsackProblem knapsack() {
        Random random = new Random(1);
        long[] sizes = random.longs(70 * 10, 1, 1000).toArray();
        long[] profits = IntStream.range(0, 70)
                .mapToLong(item ->
                        Arrays.stream(sizes, 10 * item, 10 * item + 10).sum() / 10 + random.nextInt(500))
                .toArray();
        return KnapsackProblem.of(
                Scaled.of(profits),
                Scaled.of(sizes),
                Scaled.of(LongStream.generate(() -> 9000).limit(10).toArray()));
    }

    static PackingProblem packing() {
        return triplets(20, 1);
    }

    /** Bins of 1,000, each cut into three items. */
    static PackingProblem triplets(int bins, long seed) {
        Random random = new Random(seed);
        long[] sizes = IntStream.range(0, bins)
                .mapToObj(bin -> {
                    long first = random.nextInt(380, 490);
                    long second = random.nextLong(250, (1000 - first) / 2);
                    return LongStream.of(first, second, 1000 - first - second);
                })
                .flatMapToLong(three -> three)
                .toArray();
        return PackingProblem.of(Scaled.of(sizes), Scaled.of(1000));
    }

    static FlowShopProblem flowShop() {
        return FlowShopProblem.of(Scaled.of(new Random(2).longs(25 * 8, 1, 100).toArray()), 8);
    }

    /** Sixty tasks on four unrelated processors, each with up to so many parents. */
    static WorkflowProblem workflow(int parents) {
        Random random = new Random(3);
        int[] to = IntStream.range(10 * parents, 60 * parents)
                .map(edge -> edge / parents)
                .toArray();
        int[] from = Arrays.stream(to).map(random::nextInt).toArray();
        return WorkflowProblem.inOneRack(
                new TaskGraph(TaskGraph.numbered(60), from, to),
                Processor.unrelated(4),
                Scaled.of(random.longs(240, 10, 100).toArray()),
                Scaled.of(random.longs(to.length, 0, 80).toArray()));
    }
}
