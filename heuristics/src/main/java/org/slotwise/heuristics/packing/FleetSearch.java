package org.slotwise.heuristics.packing;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/** Makes the set of bins cheaper by one small change at a time, and has the {@link EjectionSearch} refit the items. */
public final class FleetSearch {
    private static final int DRAWS = 200;
    private static final long WALK_STEPS_PER_ITEM = 300;
    private static final long MOVES_PER_ITEM = 60;
    private static final double REFIT_MOVES = 300;

    private final Turn<PackingSpace, Costed<Packing>> turn;
    private final PackingSpace space;
    private final PackingProblem problem;
    private final SplittableRandom random;
    private final EjectionSearch search;
    private int walks;

    private FleetSearch(Turn<PackingSpace, Costed<Packing>> turn) {
        this.turn = turn;
        space = turn.space();
        problem = space.problem();
        random = turn.random();
        search = new EjectionSearch(space, random);
    }

    public static void search(Turn<PackingSpace, Costed<Packing>> turn) {
        FleetSearch fleet = new FleetSearch(turn);
        Optional<Costed<Packing>> current = turn.best().or(fleet::fitIntoAllBins);
        current.ifPresent(turn::offer);
        while (current.isPresent()
                && turn.meter().spend(1 + fleet.problem.items() / 20)
                && !turn.meter().isOver()) {
            Optional<Costed<Packing>> changed = fleet.change(current.get().solution());
            changed.ifPresent(turn::offer);
            current = changed.isPresent() ? changed : current;
        }
    }

    /** For when the greedy rule runs out of bins. */
    private Optional<Costed<Packing>> fitIntoAllBins() {
        Bins bins = FitRules.firstFit(new Bins(space), space.decreasing());
        int[][] contents = bins.contents();
        IntStream.range(0, bins.count()).forEach(bin -> search.addBin(bins.type(bin), IntList.of(contents[bin])));
        search.pool.addAll(IntList.of(contents[bins.count()]));
        int[] left = supplyLeft();
        for (int type = 0; type < left.length; type++) {
            for (int i = 0; i < Math.min(left[type], search.pool.size()); i++) {
                search.addBin(type, IntList.of());
            }
        }
        return refit(Limits.NONE);
    }

    /** With one type of bin, every other try is a {@link SlackWalk}, and half of those aim straight at the bound. */
    private Optional<Costed<Packing>> change(Packing packing) {
        int fewest = (int) Exact.ceilDiv(turn.bound().longValueExact(), Math.max(1, problem.cost(0)));
        int target = walks++ % 4 == 0 ? fewest : packing.bins().size() - 1;
        if (walks % 2 == 1 && target < packing.bins().size() && SlackWalk.suits(space, target)) {
            return SlackWalk.pack(space, target, turn.meter().slice(1, WALK_STEPS_PER_ITEM * problem.items()), random);
        }
        search.clear();
        packing.bins().forEach(bin -> search.addBin(bin.type(), bin.items()));
        if (problem.types() == 1) {
            search.removeBin(emptiest(DRAWS));
            return refit(MOVES_PER_ITEM * problem.items());
        }
        return exchangeBins() ? refit((long) Draws.logUniform(random, 10, REFIT_MOVES)) : Optional.empty();
    }

    /** Of so many random bins, the one that holds the least for its cost. */
    private int emptiest(int draws) {
        IntToDoubleFunction heldForCost = bin ->
                search.contents.get(bin).intStream().mapToDouble(space::volume).sum()
                        / (problem.cost(search.types.getInt(bin)) + 1e-9);
        return random.ints(draws, 0, search.types.size())
                .reduce((a, b) -> heldForCost.applyAsDouble(b) < heldForCost.applyAsDouble(a) ? b : a)
                .orElseThrow();
    }

    /** Replaces up to three bins by up to three others that cost no more, and with the rest hold all items' volume. */
    private boolean exchangeBins() {
        long budget = 0;
        for (int removed = Math.min(search.types.size(), 1 + random.nextInt(3)); removed > 0; removed--) {
            int bin = emptiest(1 + random.nextInt(3));
            budget += problem.cost(search.types.getInt(bin));
            search.removeBin(bin);
        }
        long[] missing = IntStream.range(0, problem.dimensions())
                .mapToLong(problem::total)
                .toArray();
        search.types.forEach(type -> cover(missing, type));
        int[] left = supplyLeft();
        int[] available =
                IntStream.range(0, left.length).filter(type -> left[type] > 0).toArray();
        int[] best = null;
        long bestCost = -1;
        for (int draw = 0; draw < DRAWS; draw++) {
            int[] types = random.ints(Draws.below(random, 4), 0, available.length)
                    .map(i -> available[i])
                    .toArray();
            long cost = Arrays.stream(types).mapToLong(problem::cost).sum();
            // The dearest set within the budget is the likeliest to hold the items.
            if (cost <= budget - (draw % 4 == 0 ? 0 : 1) && cost > bestCost && isEnough(types, missing.clone(), left)) {
                best = types;
                bestCost = cost;
                draw += DRAWS / 4;
            }
        }
        Arrays.stream(best == null ? IntArrays.EMPTY_ARRAY : best).forEach(type -> search.addBin(type, IntList.of()));
        return best != null;
    }

    private boolean isEnough(int[] types, long[] missing, int[] left) {
        Arrays.stream(types).forEach(type -> cover(missing, type));
        return Arrays.stream(missing).allMatch(amount -> amount == 0)
                && Arrays.stream(types)
                        .allMatch(type -> Arrays.stream(types)
                                        .filter(other -> other == type)
                                        .count()
                                <= left[type]);
    }

    private void cover(long[] missing, int type) {
        Arrays.setAll(
                missing, d -> Math.max(0, missing[d] - problem.capacities().get(type, d)));
    }

    private int[] supplyLeft() {
        int[] left = IntStream.range(0, problem.types()).map(problem::usable).toArray();
        search.types.forEach(type -> left[type]--);
        return left;
    }

    private Optional<Costed<Packing>> refit(long moves) {
        if (!search.emptyPool(moves, turn.meter())) {
            return Optional.empty();
        }
        Bins bins = new Bins(space);
        IntStream.range(0, search.types.size())
                .forEach(bin -> bins.add(search.types.getInt(bin), search.contents.get(bin)));
        return bins.finish();
    }
}
