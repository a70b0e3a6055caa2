package org.slotwise.heuristics.flowshop;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A node of the {@link BeamSearch}: jobs fixed at the front and at the back of the order. Side 1, the back, counts its
 * stages and its time backwards, so that both sides are extended by the same code.
 */
final class Ends {
    /** The jobs of one side, the last fixed first. */
    private record Chain(int job, @Nullable Chain earlier) {}

    /** By side and stage, when its jobs end there. */
    final int[][] ends;

    /** By side and stage, how long its jobs take there. */
    final int[][] busy;

    final BitSet left;
    private final @Nullable Chain front;
    private final @Nullable Chain back;

    Ends(FlowShopSpace space) {
        this(new int[2][space.stages], new int[2][space.stages], new BitSet(), null, null);
        left.set(0, space.jobs);
    }

    private Ends(int[][] ends, int[][] busy, BitSet left, @Nullable Chain front, @Nullable Chain back) {
        this.ends = ends;
        this.busy = busy;
        this.left = left;
        this.front = front;
        this.back = back;
    }

    Ends with(int job, int side, FlowShopSpace space) {
        Ends child = new Ends(
                ends.clone(),
                busy.clone(),
                (BitSet) left.clone(),
                side == 0 ? new Chain(job, front) : front,
                side == 0 ? back : new Chain(job, back));
        child.left.clear(job);
        child.ends[side] = new int[space.stages];
        child.busy[side] = new int[space.stages];
        for (int stage = 0, end = 0; stage < space.stages; stage++) {
            int time = space.times[job * space.stages + (side == 0 ? stage : space.stages - 1 - stage)];
            end = Math.max(end, ends[side][stage]) + time;
            child.ends[side][stage] = end;
            child.busy[side][stage] = busy[side][stage] + time;
        }
        return child;
    }

    /** The share of its time for which the side leaves each stage idle, summed. */
    float idleness(int side) {
        float sum = 0;
        for (int stage = 0; stage < ends[side].length; stage++) {
            sum += 1 - busy[side][stage] / (ends[side][stage] + Branching.TINY);
        }
        return sum;
    }

    int[] toOrder() {
        IntArrayList order = new IntArrayList();
        for (Chain link = front; link != null; link = link.earlier()) {
            order.add(link.job());
        }
        IntArrays.reverse(order.elements(), 0, order.size());
        for (Chain link = back; link != null; link = link.earlier()) {
            order.add(link.job());
        }
        return order.toIntArray();
    }
}
