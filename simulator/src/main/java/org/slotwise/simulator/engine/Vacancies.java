package org.slotwise.simulator.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.instance.Fleet;

/**
 * The nodes that may have room for one shape of task. A node joins when something ends there, and leaves when it is found
 * full. So a full cluster costs nothing to ask.
 */
final class Vacancies {
    @SuppressWarnings(
            "ArrayRecordComponent") // Stages that are allowed the same groups share one array, so identity is meant.
    record Shape(long millicores, long memory, int slot, int[] groups) {}

    final Shape shape;

    /** Those of the same shape without its memory, which may be these. */
    final Vacancies kind;

    /** Its kind's bit in an {@link Opening}. */
    final long bit;

    /** For a kind, its stages that have a task waiting. */
    int stages;

    private final Fleet fleet;
    private final FreeAmounts free;
    private final BitSet open = new BitSet();
    private int count;

    /** How many of the changes it has heard of. */
    private long heard = -1;

    Vacancies(Fleet fleet, FreeAmounts free, Shape shape, @Nullable Vacancies kind, long bit) {
        this.fleet = fleet;
        this.free = free;
        this.shape = shape;
        this.kind = kind == null ? this : kind;
        this.bit = bit;
    }

    /** Catches up with what has been freed. */
    Vacancies hear() {
        if (free.hasForgotten(heard)) {
            Arrays.stream(shape.groups).forEach(group -> open.set(fleet.firstNode(group), fleet.firstNode(group + 1)));
            count = open.cardinality();
            heard = free.changes();
        }
        for (; heard < free.changes(); heard++) {
            int node = free.freed(heard);
            if (!open.get(node) && suits(node)) {
                open.set(node);
                count++;
            }
        }
        return this;
    }

    /** Whether the node allows the shape, and has room for it now. */
    boolean suits(int node) {
        return free.fits(shape.millicores, shape.memory, shape.slot, node)
                && Arrays.binarySearch(shape.groups, fleet.groupOf(node)) >= 0;
    }

    /** No more nodes have room. */
    int most() {
        return count;
    }

    /** Whether any node has room; it looks from that one on first. */
    boolean any(int from) {
        return next(null, from, Integer.MAX_VALUE) >= 0 || next(null, 0, from) >= 0;
    }

    /** Those of the nodes that may have room. */
    BitSet among(BitSet nodes) {
        BitSet both = open.intersects(nodes) ? (BitSet) nodes.clone() : new BitSet(0);
        both.and(open);
        return both;
    }

    /** The first node with room in that range, of the given candidates or else of all; or -1. */
    int next(@Nullable BitSet candidates, int from, int end) {
        BitSet nodes = candidates == null ? open : candidates;
        for (int node = count == 0 ? -1 : nodes.nextSetBit(from);
                node >= 0 && node < end;
                node = nodes.nextSetBit(node + 1)) {
            if (free.fits(shape.millicores, shape.memory, shape.slot, node)) {
                return node;
            }
            count -= open.get(node) ? 1 : 0;
            open.clear(node);
        }
        return -1;
    }

    /** Offers the nodes with room in a range, from one of them on and round again. Returns the one that was accepted, or -1. */
    int offer(@Nullable BitSet candidates, int first, int from, int end, IntPredicate action) {
        for (int lap = 0; lap < 2; lap++) {
            int stop = lap == 0 ? end : from;
            for (int node = next(candidates, lap == 0 ? from : first, stop);
                    node >= 0;
                    node = next(candidates, node + 1, stop)) {
                if (action.test(node)) {
                    return node;
                }
            }
        }
        return -1;
    }
}
