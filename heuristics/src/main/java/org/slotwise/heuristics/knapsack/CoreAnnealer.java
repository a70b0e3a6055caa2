package org.slotwise.heuristics.knapsack;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Buckets;
import org.slotwise.model.Vectors;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;

/**
 * Anneals the core of a knapsack: the items whose profit is closest to their LP price. The others stay as the LP has
 * them. Moves swap two items, and may overfill, at a fine that follows how often the walk is feasible; good
 * selections lie so close to all the capacities that a walk among feasible ones alone would hardly move.
 */
public final class CoreAnnealer implements Annealing.Walk {
    /** Temperatures, in typical profits. */
    private static final double HOT = 0.06;

    private static final double COLD = 0.035;
    private static final double FEASIBLE_SHARE = 0.001;
    private static final double LEAST_PRICE_SHARE = 0.4;
    private static final double GREATEST_FINE = 8;
    private static final int MOVES_PER_STEP = 32;
    private static final int COUNTS = 4;

    /** Recording a find passes over all items, so with more than these only a cycle's last is recorded. */
    private static final int FEW_ITEMS = 2000;

    private static final long STEPS_PER_CYCLE = 200_000;

    /** Sizes are priced, and then scaled to about this many units in a typical profit. */
    private static final double RESOLUTION = 1 << 24;

    private final KnapsackSpace space;
    private final Consumer<Costed<Selection>> found;
    private final int dimensions;
    private final int[] core;
    private final IntList fixed;
    /** Positions in the core, in rising order. */
    private final int[] inside;

    private final int[] outside;
    private final int insideCount;
    private final long[] profits;

    private final double[] appeal;
    private final long[] sizes;
    private final long[] excess;
    private final double typicalProfit;
    private long profit;
    private long bestProfit;
    private int @Nullable [] unrecorded;
    private long overfill;
    private double fine;
    private double perFine;
    private long moves;
    private long feasibleMoves;

    private CoreAnnealer(KnapsackSpace space, int count, SplittableRandom random, Consumer<Costed<Selection>> found) {
        this.space = space;
        this.found = found;
        KnapsackProblem problem = space.problem();
        dimensions = problem.dimensions();
        int[] items = space.byRatio();
        int size = (int) Math.min(
                items.length, (30 + dimensions + 1.3 * Math.sqrt(items.length)) * Draws.logUniform(random, 0.6, 1.3));
        core = Arrays.stream(Buckets.sorted(
                        items.length, i -> Math.abs(space.prices().gain(items[i]))))
                .limit(size)
                .map(i -> items[i])
                .toArray();
        profits = Arrays.stream(core).mapToLong(problem::profit).toArray();
        // Counting the gain over the price again keeps a walk that is hot enough to move among the likely items.
        double stress = Draws.logUniform(random, 1.5, 5);
        appeal = Arrays.stream(core)
                .mapToDouble(
                        item -> problem.profit(item) + stress * space.prices().gain(item))
                .toArray();
        typicalProfit = Math.max(1, Arrays.stream(profits).average().orElse(1));
        IntSet inCore = new IntOpenHashSet(core);

        long[] room = problem.capacity();

        fixed = space.fill(Arrays.stream(items)
                .filter(item -> !inCore.contains(item) && space.prices().gain(item) > 0)
                .toArray());
        fixed.forEach(item -> problem.sizes().addTo(room, 0, item, -1));
        profit = fixed.intStream().mapToLong(problem::profit).sum();
        int[] bestFirst = Buckets.sorted(size, i -> -space.prices().ratio(core[i]));
        insideCount = Math.max(0, Math.min(size, count - fixed.size()));
        inside = Arrays.stream(bestFirst, 0, insideCount).sorted().toArray();
        outside = Arrays.stream(bestFirst, insideCount, size).sorted().toArray();
        profit += Arrays.stream(inside).mapToLong(i -> profits[i]).sum();
        sizes = new long[size * dimensions];
        excess = new long[dimensions];
        priceSizes(room);
        fine = 2;
    }

    /** A whole multiplier keeps a tight fit exact. Huge sizes are scaled down instead; a find is checked in any case. */
    private void priceSizes(long[] room) {
        Vectors original = space.problem().sizes();
        double[] typical = IntStream.range(0, dimensions)
                .mapToDouble(d -> Math.max(
                        1,
                        Arrays.stream(core)
                                .mapToLong(item -> original.get(item, d))
                                .average()
                                .orElse(1)))
                .toArray();
        for (int d = 0; d < dimensions; d++) {
            double price =
                    Math.max(space.prices().price(d), LEAST_PRICE_SHARE * typicalProfit / dimensions / typical[d]);
            double factor = Math.min(price * RESOLUTION / typicalProfit, 16 * RESOLUTION / typical[d]);
            double multiplier = factor >= 1 ? Math.rint(factor) : factor;
            excess[d] = (long) -Math.min(0x1p60, room[d] * multiplier);
            for (int i = 0; i < core.length; i++) {
                sizes[i * dimensions + d] = (long) Math.ceil(original.get(core[i], d) * multiplier);
            }
            for (int i : inside) {
                excess[d] += sizes[i * dimensions + d];
            }
            overfill += Math.max(0, excess[d]);
        }
    }

    /**
     * Anneals in cycles. A walk keeps its number of items, so cycles start from different numbers near the LP's
     * (as in Vasquez and Hao, 2001): each once and briefly, and then mostly the one that has done best.
     */
    public static void search(Turn<KnapsackSpace, Costed<Selection>> turn) {
        KnapsackSpace space = turn.space();
        SplittableRandom random = turn.random();
        int fewest = space.prices().count() - 2;
        long[] bestOfCount = new long[COUNTS];
        for (int cycle = 0; !turn.meter().isOver() && space.byRatio().length > 0; cycle++) {
            int[] ranked = Buckets.sorted(COUNTS, i -> (double) -bestOfCount[i]);
            int choice = cycle < COUNTS
                    ? cycle
                    : ranked[Draws.chance(random, 0.65) ? 0 : Draws.chance(random, 0.75) ? 1 : 2];
            CoreAnnealer walk = new CoreAnnealer(space, fewest + choice, random, turn::offer);
            long steps = Math.min(STEPS_PER_CYCLE, 40L * walk.core.length * walk.core.length + 100)
                    / (cycle < COUNTS ? 8 : 1);
            double heat = walk.typicalProfit * Draws.logUniform(random, 0.7, 1.4);
            Annealing.run(walk, HOT * heat, COLD * heat, turn.meter().slice(cycle < COUNTS ? 0.1 : 1, steps), random);
            walk.record();
            bestOfCount[choice] = Math.max(bestOfCount[choice], walk.bestProfit);
            turn.meter().spend(space.byRatio().length / 4 + 1);
        }
    }

    @Override
    public void cool(double progress) {
        double change = feasibleMoves < FEASIBLE_SHARE * moves ? 1.05 : 1 / 1.05;
        fine = Math.max(1, Math.min(GREATEST_FINE, fine * change));
        perFine = RESOLUTION / typicalProfit / fine;
        moves = 0;
        feasibleMoves = 0;
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        for (int i = 0; i < MOVES_PER_STEP && insideCount > 0 && insideCount < core.length; i++) {
            long bits = random.nextLong();
            trySwap(pick(bits, insideCount), pick(bits >>> Integer.SIZE, core.length - insideCount), allowedRise);
        }
        moves++;
        feasibleMoves += overfill == 0 ? 1 : 0;
        return 1;
    }

    /** A position in a list that is sorted by distance from the price: the nearer, the likelier. */
    private static int pick(long bits, int count) {
        long first = bits & 0xFFFF;
        long second = (bits >>> 16) & 0xFFFF;

        return (int) ((Math.min(first, second) * count) >>> 16);
    }

    private void trySwap(int leaving, int entering, double allowedRise) {
        int out = inside[leaving];
        int in = outside[entering];
        long gain = profits[in] - profits[out];
        long allowed = overfill + (long) ((allowedRise + appeal[in] - appeal[out]) * perFine);
        long over = 0;
        for (int d = 0, from = out * dimensions, to = in * dimensions; d < dimensions && over <= allowed; d++) {
            long amount = excess[d] + sizes[to + d] - sizes[from + d];
            over += amount & ~(amount >> (Long.SIZE - 1));
        }
        if (over > allowed) {
            return;
        }
        for (int d = 0; d < dimensions; d++) {
            excess[d] += sizes[in * dimensions + d] - sizes[out * dimensions + d];
        }
        replace(inside, insideCount, leaving, in);
        replace(outside, core.length - insideCount, entering, out);
        overfill = over;
        profit += gain;
        if (over == 0 && profit > bestProfit) {
            bestProfit = profit;
            unrecorded = inside.clone();
            if (space.byRatio().length <= FEW_ITEMS) {
                record();
            }
        }
    }

    /** Keeps the list sorted. */
    private static void replace(int[] list, int count, int position, int item) {
        int at = position;
        for (; at > 0 && list[at - 1] > item; at--) {
            list[at] = list[at - 1];
        }
        for (; at + 1 < count && list[at + 1] < item; at++) {
            list[at] = list[at + 1];
        }
        list[at] = item;
    }

    /** Whatever else still fits is taken too. */
    private void record() {
        if (unrecorded == null) {
            return;
        }
        IntStream chosen = Arrays.stream(unrecorded).map(i -> core[i]);
        unrecorded = null;
        IntStream order = IntStream.concat(IntStream.concat(fixed.intStream(), chosen), Arrays.stream(space.byRatio()));
        found.accept(space.costed(space.fill(
                order.filter(new IntOpenHashSet(space.byRatio().length)::add).toArray())));
    }
}
