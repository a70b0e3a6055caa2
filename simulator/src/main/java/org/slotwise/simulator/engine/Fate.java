package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.BitSet;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;

/** A run's random draws. Each depends only on the seed and on what it is for, so every scheduler meets the same. */
final class Fate {
    private enum Use {
        NOISE(1),
        ANGLE(2),
        STRAGGLE(3),
        FAIL(4),
        FAIL_AT(5),
        SLOW(6),
        LOSS(7);

        private final int salt;

        Use(int salt) {
            this.salt = salt;
        }
    }

    private final Instance instance;
    private final Disturbances odds;
    private final long seed;
    private final boolean calm;
    private final BitSet slow = new BitSet();

    /** By node, the attempts elsewhere that read from it. */
    private final int[] readers;

    Fate(Instance instance, Disturbances odds, long seed) {
        this.instance = instance;
        this.odds = odds;
        this.seed = HashCommon.murmurHash3(seed);
        calm = odds.equals(Disturbances.NONE);
        readers = new int[instance.fleet().nodeCount()];
        Arrays.stream(Buckets.sorted(calm ? 0 : readers.length, node -> draw(Use.SLOW, node, 0)))
                .limit(Math.round(odds.slowNodes() * readers.length))
                .forEach(slow::set);
    }

    /** Above 0, and below 1. */
    private double draw(Use use, int subject, int turn) {
        long bits = HashCommon.murmurHash3(
                HashCommon.murmurHash3(seed + use.salt) ^ (((long) subject << Integer.SIZE) + turn));
        return ((bits >>> 11) + 0.5) * 0x1p-53;
    }

    /** Gives an attempt whose duration is the undisturbed one its true duration and end. */
    void settle(TaskRun attempt) {

        attempt.end = attempt.start() + attempt.duration;
        if (calm) {
            return;
        }
        int task = attempt.task();
        int turn = attempt.earlierAttempts();
        double halfNormal = odds.noise() == 0
                ? 0
                : StrictMath.sqrt(-Math.PI * StrictMath.log(draw(Use.NOISE, task, turn)))
                        * Math.abs(StrictMath.cos(2 * Math.PI * draw(Use.ANGLE, task, turn)));
        double factor = (1 + odds.noise() * halfNormal)
                * (slow.get(attempt.node()) ? odds.slowdown() : 1)
                * (draw(Use.STRAGGLE, task, turn) < odds.stragglers() ? odds.slowdown() : 1);
        attempt.duration = Math.max(attempt.duration, Math.min(Limits.MILLIS, (long)
                Math.ceil(factor * (attempt.duration + queueing(attempt)))));
        attempt.fails = draw(Use.FAIL, task, turn) < odds.failures();
        attempt.end = attempt.start()
                + (attempt.fails ? (long) (attempt.duration * draw(Use.FAIL_AT, task, turn)) : attempt.duration);
    }

    private double queueing(TaskRun attempt) {
        int replica = odds.contention() == 0 ? -1 : instance.durations().bestReplica(attempt.task(), attempt.node());
        if (replica < 0) {
            return 0;
        }
        int source = instance.fleet().nodeOf(replica);
        double extra =
                odds.contention() * readers[source] * instance.durations().read(attempt.task(), attempt.node());
        if (source != attempt.node()) {
            attempt.source = source;
            readers[source]++;
        }
        return extra;
    }

    void ended(TaskRun attempt) {
        if (attempt.source >= 0) {
            readers[attempt.source]--;
        }
    }

    boolean losesNodes() {
        return odds.uptime() != Limits.NONE;
    }

    /** How long the node stays up after so many losses. */
    long uptime(int node, int losses) {
        return 1 + (long) (-odds.uptime() * StrictMath.log(draw(Use.LOSS, node, losses)));
    }

    long repair() {
        return odds.repair();
    }
}
