package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;

/**
 * HDFS's default block placement: the first replica anywhere, the second in another rack, the third beside the second,
 * the rest anywhere, and never two on a node. Saved plans depend on every draw, so the draws must never change;
 * {@link Random} is used because its sequence is part of its specification.
 */
final class HdfsPlacement {
    private static final int DRAWS = 12;

    private final Fleet fleet;
    private final Random random;
    private final IntToLongFunction free;
    private final int[] allNodes;
    /** By tier, the size of the smallest block that found no room on it: room only shrinks. */
    private final Int2LongMap refused = new Int2LongOpenHashMap();

    HdfsPlacement(Fleet fleet, long seed, IntToLongFunction free) {
        this.fleet = fleet;
        this.random = new Random(seed);
        this.free = free;
        allNodes = IntStream.range(0, fleet.nodeCount())
                .filter(node -> !fleet.server(node).storage().isEmpty())
                .toArray();
    }

    /**
     * The place of a block's next replica, after those in {@code placed[from..to)}. It is on the wanted tier, or for
     * {@link Fleet#NO_TIER} on a default one, while that has room; then on any tier with room; then anywhere.
     */
    int next(int[] placed, int from, int to, int wantedTier, long bytes) {
        IntPredicate unused = node -> {
            for (int i = from; i < to; i++) {
                if (fleet.nodeOf(placed[i]) == node) {
                    return false;
                }
            }
            return true;
        };
        int place = onTier(placed, from, to, wantedTier, bytes, unused);
        for (int tier = 0; place == Fleet.NO_PLACE && tier < fleet.tierNames().size(); tier++) {
            place = onTier(placed, from, to, tier, bytes, unused);
        }
        return place != Fleet.NO_PLACE ? place : fleet.firstPlace(draw(allNodes, unused));
    }

    private int onTier(int[] placed, int from, int to, int tier, long bytes, IntPredicate unused) {
        if (bytes >= refused.getOrDefault(tier, Limits.NONE)) {
            return Fleet.NO_PLACE;
        }
        IntPredicate roomy = node -> {
            int place = placeOn(node, tier);
            return place != Fleet.NO_PLACE && fleet.tierOf(place) != Fleet.NO_TIER && free.applyAsLong(place) >= bytes;
        };
        IntPredicate open = node -> unused.test(node) && roomy.test(node);
        int node = -1;
        if (to > from && to - from <= 2 && fleet.rackCount() > 1) {
            int firstRack = fleet.rackOf(fleet.nodeOf(placed[from]));
            int lastRack = fleet.rackOf(fleet.nodeOf(placed[to - 1]));
            node = lastRack == firstRack
                    ? draw(allNodes, other -> fleet.rackOf(other) != firstRack && open.test(other))
                    : draw(fleet.nodesOfRack(lastRack), open);
        }
        node = node >= 0 ? node : draw(allNodes, open);
        if (node < 0 && Arrays.stream(allNodes).noneMatch(roomy)) {
            refused.put(tier, bytes);
        }
        return node < 0 ? Fleet.NO_PLACE : placeOn(node, tier);
    }

    private int placeOn(int node, int tier) {
        return tier == Fleet.NO_TIER ? fleet.firstPlace(node) : fleet.place(node, tier);
    }

    /** One of the accepted nodes, each as likely, or -1. */
    private int draw(int[] nodes, IntPredicate accepted) {
        for (int i = 0; i < DRAWS; i++) {
            int node = nodes[random.nextInt(nodes.length)];
            if (accepted.test(node)) {
                return node;
            }
        }
        int[] few = Arrays.stream(nodes).filter(accepted).toArray();
        return few.length == 0 ? -1 : few[random.nextInt(few.length)];
    }
}
