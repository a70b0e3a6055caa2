package org.slotwise.instances.generators;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;

/** Random values, all made from one stream of numbers between 0 and 1 by arithmetic that Java fixes to the bit. */
public final class Dice {
    private final DoubleSupplier source;
    private final Map<Integer, Double> loaded;
    private int throwsMade;

    /** The throws whose numbers are in {@code loaded} come out as it says, so that a search can change one value of an instance. */
    Dice(DoubleSupplier source, Map<Integer, Double> loaded) {
        this.source = source;
        this.loaded = loaded;
    }

    /** The seed is mixed, since the first draws from neighbouring seeds are nearly equal. */
    static DoubleSupplier usual(long seed) {
        return new Random(HashCommon.murmurHash3(seed))::nextDouble;
    }

    /** Lehmer's generator with the multiplier 16807, as in Taillard (1993). */
    static DoubleSupplier lehmer(long seed) {
        AtomicLong state = new AtomicLong(1 + Math.floorMod(seed - 1, Integer.MAX_VALUE - 1));
        return () -> state.updateAndGet(last -> last * 16_807 % Integer.MAX_VALUE) / (double) Integer.MAX_VALUE;
    }

    int throwsMade() {
        return throwsMade;
    }

    double unit() {
        double drawn = source.getAsDouble();
        throwsMade++;
        return loaded.isEmpty() ? drawn : loaded.getOrDefault(throwsMade - 1, drawn);
    }

    /** From {@code low} to {@code high}, both included. */
    long between(long low, long high) {
        return low + (long) (unit() * (high - low + 1));
    }

    int below(int bound) {
        return (int) (unit() * bound);
    }

    double uniform(double low, double high) {
        return low + unit() * (high - low);
    }

    double exponential() {
        return -StrictMath.log(1 - unit());
    }

    /** A log-normal factor with a mean of 1. */
    double factor(double sigma) {
        double normal = StrictMath.sqrt(2 * exponential()) * StrictMath.cos(2 * StrictMath.PI * unit());
        return StrictMath.exp(sigma * normal - sigma * sigma / 2);
    }

    <T> T oneOf(List<T> values) {
        return values.get(below(values.size()));
    }

    long[] many(long count, long low, long high) {
        return LongStream.generate(() -> between(low, high))
                .limit(Limits.numbers(count))
                .toArray();
    }

    /** The numbers below the count, in a random order. */
    int[] order(int count) {
        return Buckets.sorted(count, i -> unit());
    }
}
