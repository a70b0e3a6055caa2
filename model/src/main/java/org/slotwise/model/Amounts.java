package org.slotwise.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Amounts as people read them, exactly, in spellings that the readers take back. */
public final class Amounts {
    private static final String PREFIXES = "KMGTP";

    private static final int[] POWERS_OF_TEN = {1, 10, 100, 1000};
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private Amounts() {}

    public static BigDecimal thousandths(long value) {
        int zeros = value % 1000 == 0 ? 3 : value % 100 == 0 ? 2 : value % 10 == 0 ? 1 : 0;
        return BigDecimal.valueOf(value / POWERS_OF_TEN[zeros], 3 - zeros);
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
            shortest = shorter(
                    plain(BigDecimal.valueOf(bytes, 3 * i + 3)).toPlainString() + PREFIXES.charAt(i) + "B", shortest);
            // Each binary place is one decimal place, so most are too long to be worth working out.
            int shift = 10 * i + 10;
            int places = Math.max(0, shift - Long.numberOfTrailingZeros(bytes));
            if (places < shortest.length()) {
                BigDecimal number =
                        BigDecimal.valueOf(bytes >> (shift - places)).multiply(HALF.pow(places));
                shortest = shorter(number.toPlainString() + PREFIXES.charAt(i) + "iB", shortest);
            }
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

    private static String shorter(String first, String second) {
        return first.length() <= second.length() ? first : second;
    }
}
