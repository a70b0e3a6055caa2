package org.slotwise.solvers;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.slotwise.model.Scaled;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.packing.PackingProblem;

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
}
