package org.slotwise.model;

import java.math.BigInteger;

/** Whole-number arithmetic that never wraps: a result too large for a {@code long} is {@code Long.MAX_VALUE}. */
public final class Exact {
    private Exact() {}

    /** For {@code a, b >= 0}. */
    public static long add(long a, long b) {
        long sum = a + b;
        return sum < 0 ? Long.MAX_VALUE : sum;
    }

    /** For {@code a, b >= 0}. */
    public static long multiply(long a, long b) {
        long product = a * b;
        return Math.multiplyHigh(a, b) != 0 || product < 0 ? Long.MAX_VALUE : product;
    }

    /** For {@code a >= 0} and {@code b > 0}. */
    public static long ceilDiv(long a, long b) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }

    /** {@code a·b / (c·d)} rounded up, for {@code a, b >= 0} and {@code c, d > 0}. */
    public static long ceilRatio(long a, long b, long c, long d) {
        long numerator = multiply(a, b);
        if (numerator != Long.MAX_VALUE) {
            return ceilDiv(numerator, multiply(c, d));
        }
        BigInteger quotient = ceilDiv(
                BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)),
                BigInteger.valueOf(c).multiply(BigInteger.valueOf(d)));
        return quotient.bitLength() < Long.SIZE ? quotient.longValue() : Long.MAX_VALUE;
    }

    /** For {@code a >= 0} and {@code b > 0}. */
    public static BigInteger ceilDiv(BigInteger a, BigInteger b) {
        return a.add(b).subtract(BigInteger.ONE).divide(b);
    }

    /** Compares {@code a·b} with {@code c·d}, for any signs. */
    public static int compareProducts(long a, long b, long c, long d) {
        int high = Long.compare(Math.multiplyHigh(a, b), Math.multiplyHigh(c, d));
        return high != 0 ? high : Long.compareUnsigned(a * b, c * d);
    }

    public static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
