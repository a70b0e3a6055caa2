package org.slotwise.heuristics.flowshop;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Buckets;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.JohnsonRule;
import org.slotwise.model.flowshop.Permutation;

/** The constructive rules. */
public final class FlowShopRules {
    private FlowShopRules() {}

    /** Johnson's rule on the first and second half of the stages, which is optimal if there are two. */
    public static Optional<Costed<Permutation>> johnson(FlowShopSpace space) {
        return Optional.of(folded(space, space.stages / 2));
    }

    /** Campbell, Dudek and Smith (1970): the best of Johnson's rule on the first k and the last k stages. */
    public static Optional<Costed<Permutation>> cds(FlowShopSpace space) {
        return IntStream.range(1, space.stages)
                .mapToObj(k -> folded(space, k))
                .min(Comparator.comparingLong(Costed::cost));
    }

    private static Costed<Permutation> folded(FlowShopSpace space, int k) {
        FlowShopProblem problem = space.problem();
        return space.costed(JohnsonRule.order(
                space.jobs, job -> problem.time(job, 0, k), job -> problem.time(job, space.stages - k, space.stages)));
    }

    /** Nawaz, Enscore and Ham (1983): the longest job first, each where the order so far ends soonest. O(n²m). */
    public static Optional<Costed<Permutation>> neh(FlowShopSpace space) {
        Sequence sequence = new Sequence(space);
        for (int job : Buckets.sorted(space.jobs, j -> (double) -space.problem().time(j, 0, space.stages))) {
            sequence.insertBest(job, 0);
        }
        return Optional.of(space.costed(sequence.toArray()));
    }

    /** A gene moves a job forward or back from its place in the best order so far. */
    public static Encoding encoding(Turn<FlowShopSpace, Costed<Permutation>> turn) {
        FlowShopSpace space = turn.space();
        int[] base = turn.best().orElseThrow().solution().order().toIntArray();
        double reach = Math.min(base.length, 10 + base.length / 3.0);
        return new Encoding(base.length, 1 + base.length * (space.stages + 40) / 800, genes -> {
            int[] order = Buckets.sorted(base.length, i -> i + reach * Encoding.shift(genes[i]));
            Arrays.setAll(order, i -> base[order[i]]);
            long makespan = space.problem().makespan(order);
            if (makespan < turn.best().orElseThrow().cost()) {
                turn.offer(space.costed(order));
            }
            return (double) makespan;
        });
    }
}
