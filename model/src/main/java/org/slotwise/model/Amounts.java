package org.slotwise.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Amounts as people read them, exactly, in spellings that the readers take back. */
public final class Amounts {
    private static final List<String> PREFIXES = List.of("K", "Ki", "M", "Mi", "G", "Gi", "T", "Ti", "P", "Pi");

    private static final int[] POWERS_OF_TEN = {1, 10, 100, 1000};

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

    public static String cores(long millicores) {
        return thousandths(millicores).toPlainString() + (millicores == 1000 ? " core" : " cores");
    }

    public static String time(long millis) {
        return thousandths(millis).toPlainString() + "s";
    }

    /** The shortest exact spelling: {@code 128MiB}, {@code 1.5GB}, {@code 7B}. */
    public static String size(long bytes) {
        int zeros = 0;
        for (long rest = bytes; rest > 0 && rest % 10 == 0; rest /= 10) {
            zeros++;
        }
        // Large files have millions of sizes, so only the winner is spelled out.
        int shortest = length(bytes, 0);
        long unit = 1;
        String prefix = "";
        long decimal = 1000;
        for (int i = 0; i < PREFIXES.size() / 2 && bytes >= decimal; i++, decimal *= 1000) {
            int length = length(bytes / decimal, 3 * i + 3 - zeros) + 1;
            if (length <= shortest) {
                shortest = length;
                unit = decimal;
                prefix = PREFIXES.get(2 * i);
            }
            // Each binary place takes one decimal place.
            int shift = 10 * i + 10;
            length = length(bytes >> shift, shift - Long.numberOfTrailingZeros(bytes)) + 2;
            if (length <= shortest) {
                shortest = length;
                unit = 1L << shift;
                prefix = PREFIXES.get(2 * i + 1);
            }
        }
        return bytes % unit == 0
                ? bytes / unit + prefix + "B"
                : BigDecimal.valueOf(bytes)
                                .divide(BigDecimal.valueOf(unit), MathContext.DECIMAL128)
                                .toPlainString() + prefix + "B";
    }

    /** The characters in a number with that whole part and so many places. */
    private static int length(long whole, int places) {
        int digits = 1;
        for (long rest = whole; rest >= 10; rest /= 10) {
            digits++;
        }
        return places > 0 ? digits + 1 + places : digits;
    }

    /** To three digits, for summaries. */
    public static String roughSize(double bytes) {
        return size(new BigDecimal(bytes).round(new MathContext(3)).longValue());
    }

    public static String rate(long bitsPerSecond) {
        return bitsPerSecond % Byte.SIZE == 0 ? size(bitsPerSecond / Byte.SIZE) + "/s" : bitsPerSecond + "bit/s";
    }
}
