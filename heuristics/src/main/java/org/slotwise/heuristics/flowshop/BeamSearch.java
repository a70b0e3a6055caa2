package org.slotwise.heuristics.flowshop;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.solve.Meter;

/**
 * Ever wider beams that fix jobs at both ends of the order, after Libralesso, Focke, Secardin and Jost (2022). A node
 * branches on the side with fewer children, and is judged by its bound and its idle time. No order is
 * shorter than the least bound of a node that was dropped, so a beam that drops none is a proof.
 */
public final class BeamSearch {
    private static final int GROWTH = 4;

    /** What one stage that is always idle counts as, in mean times, times the root of the number of jobs. */
    private static final double[] IDLE_WEIGHTS = {60, 100, 40, 140, 80, 50, 120};

    private static final long MOST_BYTES = 200L << 20;
    private static final int CELLS_PER_STEP = 1200;

    private final Turn<FlowShopSpace, Costed<Permutation>> turn;
    private final FlowShopSpace space;
    private final Branching branching;
    private final int firstSide;
    private final double idleWeight;

    /** Each is a child's merit, as the bits of a float, above its parent's number times the jobs plus its job. */
    private final LongArrayList children = new LongArrayList();

    private int width;
    private int enough;
    private float worstKept;

    /** The least bound of a child in any level that was cut. */
    private int leastCut;

    private int leastOfLevel;

    private BeamSearch(Turn<FlowShopSpace, Costed<Permutation>> turn, int variant) {
        this.turn = turn;
        space = turn.space();
        branching = new Branching(space);
        firstSide = variant % 2;
        idleWeight = IDLE_WEIGHTS[variant % IDLE_WEIGHTS.length] * space.meanTime() / Math.sqrt(space.jobs);
    }

    /** Variants start from different ends, and weigh idle time differently. */
    public static Tactic<FlowShopSpace, Costed<Permutation>> variant(int variant) {
        return turn -> new BeamSearch(turn, variant).widen();
    }

    private void widen() {
        Meter meter = turn.meter();
        long widest = Math.min(
                Integer.MAX_VALUE / (space.jobs + 1), MOST_BYTES / (400 + 24L * space.stages + space.jobs / 4));
        for (long next = 1; next > width && !meter.isOver(); ) {
            width = (int) next;
            double began = meter.progress();
            if (!sweep()) {
                return;
            }
            // The last beam is as wide as what is left of the budget allows.
            double affordable = 0.85 * width * (1 - meter.progress()) / Math.max(1e-9, meter.progress() - began);
            next = (long) Math.min(
                    widest, width < GROWTH * GROWTH || affordable > 3.0 * GROWTH * width ? GROWTH * width : affordable);
        }
    }

    /** Says whether a wider beam could do better. */
    private boolean sweep() {
        enough = space.coarse(turn.best().orElseThrow().cost());
        leastCut = Integer.MAX_VALUE;
        Ends[] level = {new Ends(space)};
        for (int depth = 0; depth < space.jobs && level.length > 0; depth++) {
            level = next(level, depth);
            if (turn.meter().isOver()) {
                return false;
            }
        }
        Arrays.stream(level)
                .map(leaf -> space.costed(leaf.toOrder()))
                .min(Comparator.comparingLong(Costed::cost))
                .ifPresent(turn::offer);
        long best = turn.best().orElseThrow().cost();
        long proved = Math.min(best, space.exact(leastCut));
        turn.prove(BigInteger.valueOf(proved));
        return proved < best;
    }

    private Ends[] next(Ends[] level, int depth) {
        BitSet left = new BitSet();
        Arrays.stream(level).forEach(node -> left.or(node.left));
        branching.restrictTo(left);
        children.clear();
        worstKept = Float.POSITIVE_INFINITY;
        leastOfLevel = Integer.MAX_VALUE;
        int[] sides = new int[level.length];
        int steps = 1 + branching.jobs.length * (space.stages + 8) / CELLS_PER_STEP;
        for (int parent = 0; parent < level.length && turn.meter().spend(steps); parent++) {
            sides[parent] = branch(level[parent], parent, depth);
        }
        cut();
        if (worstKept < Float.POSITIVE_INFINITY) {
            leastCut = Math.min(leastCut, leastOfLevel);
        }
        return children.longStream()
                .mapToInt(child -> (int) child)
                .mapToObj(code -> level[code / space.jobs].with(code % space.jobs, sides[code / space.jobs], space))
                .toArray(Ends[]::new);
    }

    /** Adds the node's children, and returns their side. */
    private int branch(Ends node, int parent, int depth) {
        branching.bound(node, 0);
        branching.bound(node, 1);
        int side = depth < 2 ? (depth + firstSide) % 2 : narrowerSide(node);
        branching.weigh(node, side);
        float done = (depth + 1f) / space.jobs;
        float perIdleness = (float) (idleWeight * Math.sqrt(done * (1 - done)));
        float opposite = node.idleness(1 - side);
        int[] bounds = branching.bounds[side];
        for (int i = 0; i < branching.jobs.length; i++) {
            if (bounds[i] < enough && node.left.get(branching.jobs[i])) {
                leastOfLevel = Math.min(leastOfLevel, bounds[i]);
                float merit = Math.abs(bounds[i] + perIdleness * (opposite + branching.idleness[i]));
                if (merit < worstKept) {
                    children.add(((long) Float.floatToRawIntBits(merit) << Integer.SIZE)
                            | (parent * space.jobs + branching.jobs[i]));
                }
            }
        }
        if (children.size() > 2 * width) {
            cut();
        }
        return side;
    }

    /** The side with fewer children that could beat the best order; on a tie, the one with the higher bounds. */
    private int narrowerSide(Ends node) {
        int surplus = 0;
        long room = 0;
        for (int i = 0; i < branching.jobs.length; i++) {
            if (node.left.get(branching.jobs[i])) {
                int front = Math.max(0, enough - branching.bounds[0][i]);
                int back = Math.max(0, enough - branching.bounds[1][i]);
                surplus += Integer.signum(front) - Integer.signum(back);
                room += front - back;
            }
        }
        return surplus > 0 || (surplus == 0 && room > 0) ? 1 : 0;
    }

    private void cut() {
        Arrays.sort(children.elements(), 0, children.size());
        if (children.size() > width) {
            children.size(width);
            worstKept = Float.intBitsToFloat((int) (children.getLong(width - 1) >> Integer.SIZE));
        }
    }
}
