package org.slotwise.heuristics.knapsack;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.slotwise.heuristics.engine.AntSystem;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.knapsack.Selection;

/** The knapsack's encoding for the genetic algorithm and its ant. Both reorder the items that the greedy rule takes. */
public final class KnapsackHeuristics {
    /** The items near the greedy rule's last have nearly the same ratio, so a small change of it decides their order. */
    private static final double REACH = 0.25;

    private final KnapsackSpace space;
    private final Turn<KnapsackSpace, Costed<Selection>> turn;
    private final int[] items;
    private final double[] merits;
    private long least = Limits.NONE;

    private KnapsackHeuristics(Turn<KnapsackSpace, Costed<Selection>> turn) {
        this.turn = turn;
        space = turn.space();
        items = space.byRatio();
        merits = Arrays.stream(items)
                .mapToDouble(item -> StrictMath.log(space.prices().ratio(item)))
                .toArray();
    }

    public static void evolve(Turn<KnapsackSpace, Costed<Selection>> turn) {
        KnapsackHeuristics search = new KnapsackHeuristics(turn);
        Encoding encoding = new Encoding(
                search.items.length, search.steps(), genes -> search.space.leftOut(search.take(i -> REACH * genes[i])));
        Genetic.run(encoding, turn.meter(), turn.random());
    }

    /** An ant takes items at random, each as likely as its trail times a power of its ratio. */
    public static void forage(Turn<KnapsackSpace, Costed<Selection>> turn) {
        KnapsackHeuristics search = new KnapsackHeuristics(turn);
        AntSystem.Ant ant = (trails, random) -> {
            // Sorting by log weight plus Gumbel noise draws without replacement, in proportion to weight.
            IntList taken = search.take(
                    i -> REACH / 10 * (Math.log(trails[search.items[i]]) - Math.log(random.nextExponential())));
            return new AntSystem.Tour(search.space.leftOut(taken), taken, search.steps());
        };
        AntSystem.run(ant, search.space.problem().items(), 0.01, turn.meter(), turn.random());
    }

    private int steps() {
        return 1 + items.length / 8;
    }

    /** Fills the knapsack by ratio, with a bonus on each logarithm. */
    private IntList take(IntToDoubleFunction bonus) {
        int[] order = Buckets.sorted(items.length, i -> -merits[i] - bonus.applyAsDouble(i));
        Arrays.setAll(order, i -> items[order[i]]);
        IntList taken = space.fill(order);
        if (space.leftOut(taken) < least) {
            least = space.leftOut(taken);
            turn.offer(space.costed(taken));
        }
        return taken;
    }
}
