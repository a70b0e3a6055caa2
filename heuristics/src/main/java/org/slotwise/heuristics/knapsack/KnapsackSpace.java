package org.slotwise.heuristics.knapsack;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigDecimal;
import java.util.Optional;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Frame;
import org.slotwise.model.knapsack.KnapsackPrices;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;

/** A knapsack problem with its LP's prices. */
public final class KnapsackSpace {
    public static final Frame<KnapsackProblem, KnapsackSpace, Selection> FRAME = new Frame<>() {
        @Override
        public String kind() {
            return KnapsackProblem.KIND;
        }

        @Override
        public KnapsackSpace prepare(KnapsackProblem problem) {
            return new KnapsackSpace(problem);
        }

        @Override
        public long bound(KnapsackSpace space) {
            return space.problem.totalProfit() - space.prices.bound();
        }

        @Override
        public Optional<Costed<Selection>> first(KnapsackSpace space) {
            return Optional.of(space.costed(space.fill(space.byRatio)));
        }

        @Override
        public BigDecimal value(KnapsackProblem problem, long cost) {
            return problem.value(problem.totalProfit() - cost);
        }
    };

    private final KnapsackProblem problem;
    private final KnapsackPrices prices;
    private final int[] byRatio;

    private KnapsackSpace(KnapsackProblem problem) {
        this.problem = problem;
        prices = new KnapsackPrices(problem);
        byRatio = prices.byRatio();
    }

    public KnapsackProblem problem() {
        return problem;
    }

    public KnapsackPrices prices() {
        return prices;
    }

    /** The items that have a profit and fit on their own, the best first. It must not be changed. */
    public int[] byRatio() {
        return byRatio;
    }

    /** Takes each item in turn if it still fits. */
    IntList fill(int[] order) {
        long[] room = problem.capacity();
        IntArrayList taken = new IntArrayList();
        for (int item : order) {
            if (problem.sizes().fits(item, room, 0)) {
                problem.sizes().addTo(room, 0, item, -1);
                taken.add(item);
            }
        }
        return taken;
    }

    long leftOut(IntList items) {
        long cost = problem.totalProfit();
        for (int i = 0; i < items.size(); i++) {
            cost -= problem.profit(items.getInt(i));
        }
        return cost;
    }

    public Costed<Selection> costed(IntList items) {
        return new Costed<>(new Selection(IntList.of(items.intStream().sorted().toArray())), leftOut(items));
    }
}
