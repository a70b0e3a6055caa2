package org.slotwise.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Amounts as people read them, exactly, in spellings that the readers take back. */
public final class Amounts {
    private static final String PREFIXES = "KMGTP";

    private Amounts() {}

    public static BigDecimal thousandths(long value) {
        return plain(BigDecimal.valueOf(value, 3));
    }

    /** Without trailing zeros, and without an exponent for them. */
    public static BigDecimal plain(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** As in "1 job" and "5,894 jobs". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    public static String time(long millis) {
        return thousandths(millis).toPlainString() + "s";
    }

    /** The shortest exact spelling: {@code 128MiB}, {@code 1.5GB}, {@code 7B}. */
    public static String size(long bytes) {
        String shortest = bytes + "B";
        long decimal = 1000;
        for (int i = 0; i < PREFIXES.length() && bytes >= decimal; i++, decimal *= 1000) {
            shortest = shorter(inUnit(bytes, decimal, PREFIXES.charAt(i) + "B"), shortest);
            shortest = shorter(inUnit(bytes, 1L << (10 * i + 10), PREFIXES.charAt(i) + "iB"), shortest);
        }
        return shortest;
    }

    /** To three digits, for summaries. */
    public static String roughSize(double bytes) {
        return size(new BigDecimal(bytes).round(new MathContext(3)).longValue());
    }

    public static String rate(long bitsPerSecond) {
        return bitsPerSecond % Byte.SIZE == 0 ? size(bitsPerSecond / Byte.SIZE) + "/s" : bitsPerSecond + "bit/s";
    }

    private static String inUnit(long bytes, long unit, String name) {
        return plain(BigDecimal.valueOf(bytes).divide(BigDecimal.valueOf(unit))).toPlainString() + name;
    }

    private static String shorter(String first, String second) {
        return first.length() <= second.length() ? first : second;
    }
}
