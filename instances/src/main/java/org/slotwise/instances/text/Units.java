package org.slotwise.instances.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/** Reads numbers, times, sizes and rates as people type them. */
public final class Units {
    private static final int LONGEST = 100;
    private static final int MOST_DIGITS = 40;
    private static final int PLAIN_LENGTH = 15;
    private static final String NUMBER = "((?:\\d[\\d_]*\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,3})?)";
    private static final Pattern TIME_PART = Pattern.compile("\\s*" + NUMBER + "\\s*([a-zA-Z]+)\\s*");
    private static final Pattern CLOCK = Pattern.compile("(\\d+):([0-5]\\d):([0-5]\\d(?:\\.\\d+)?)");
    private static final Pattern SIZE = Pattern.compile("(?i)" + NUMBER + "\\s*(?:([kmgtp])(i?))?(b|bytes?)?");
    private static final Pattern RATE =
            Pattern.compile("(?i)" + NUMBER + "\\s*(?:([kmgtp])(i?))?(bits?|bytes?|b)\\s*(/\\s*s|/\\s*sec|ps)");
    private static final Map<String, Long> MILLIS = timeUnits();

    private Units() {}

    private static Map<String, Long> timeUnits() {
        Map<String, Long> units = new HashMap<>();
        Map.of(
                        "ms msec millis millisecond milliseconds",
                        1L,
                        "s sec secs second seconds",
                        1000L,
                        "m min mins minute minutes",
                        60_000L,
                        "h hr hrs hour hours",
                        3_600_000L,
                        "d day days",
                        86_400_000L,
                        "w week weeks",
                        604_800_000L,
                        "y year years",
                        31_536_000_000L)
                .forEach((names, millis) ->
                        Pattern.compile(" ").splitAsStream(names).forEach(name -> units.put(name, millis)));
        return Map.copyOf(units);
    }

    public static BigDecimal decimal(String text) {
        BigDecimal value = tryDecimal(text);
        if (value == null) {
            throw bad(
                    text,
                    "is not a number; write it like 12 or 0.5, with a decimal point and nothing between thousands");
        }
        return value;
    }

    private static @Nullable BigDecimal tryDecimal(String text) {
        String digits = text.strip();
        if (digits.isEmpty() || digits.length() > LONGEST || Character.isLetter(digits.charAt(digits.length() - 1))) {
            return null;
        }
        BigDecimal value;
        try {
            value = new BigDecimal(digits.replace("_", ""));
        } catch (NumberFormatException e) {
            return null;
        }
        if (Math.abs((long) value.scale()) > MOST_DIGITS) {
            throw bad(text, "is past the limit of " + MOST_DIGITS + " places on either side of the point; round it");
        }
        return value;
    }

    /** A plain number of up to three decimals, of which large files have millions, in thousandths; else -1. */
    private static long plainThousandths(String text) {
        return plainThousandths(text, text.length());
    }

    private static long plainThousandths(String text, int end) {
        long value = 0;
        int scale = 0;
        for (int i = 0; i < end; i++) {
            char next = text.charAt(i);
            if (next == '.' && scale == 0 && i > 0) {
                scale = 1000;
            } else if (next < '0' || next > '9' || scale == 1 || i >= PLAIN_LENGTH) {
                return -1;
            } else if (scale == 0) {
                value = 10 * value + 1000L * (next - '0');
            } else {
                scale /= 10;
                value += (long) scale * (next - '0');
            }
        }
        return end == 0 ? -1 : value;
    }

    public static long whole(String text) {
        long plain = plainThousandths(text);
        if (plain % 1000 == 0) {
            return plain / 1000;
        }
        BigDecimal value = decimal(text);
        if (value.stripTrailingZeros().scale() > 0) {
            throw bad(text, "is not a whole number; round it");
        }
        return toLong(value, text);
    }

    public static int count(String text) {
        long value = notNegative(BigDecimal.valueOf(whole(text)), text).longValue();
        if (value > Integer.MAX_VALUE) {
            throw bad(text, "is past the limit of " + Integer.MAX_VALUE + "; use less");
        }
        return (int) value;
    }

    /** A number of 0 or more, or a percentage. */
    public static BigDecimal fraction(String text) {
        String digits = text.strip();
        return notNegative(
                digits.endsWith("%")
                        ? decimal(digits.substring(0, digits.length() - 1)).movePointLeft(2)
                        : decimal(digits),
                text);
    }

    /** Cores, as thousandths. */
    public static long millicores(String text) {
        boolean inThousandths = text.strip().endsWith("m");
        BigDecimal value = inThousandths
                ? decimal(text.strip().substring(0, text.strip().length() - 1))
                : decimal(text).movePointRight(3);
        return rounded(notNegative(value, text), RoundingMode.CEILING, text);
    }

    /** Milliseconds, rounded up. */
    public static long time(String text) {
        return time(text, RoundingMode.CEILING);
    }

    private static long time(String text, RoundingMode mode) {
        long plain = plainThousandths(text);
        return Limits.time(plain >= 0 ? plain : rounded(exactTime(text), mode, text), "the time");
    }

    /** Milliseconds, rounded down, so that rounding never lets a job end later. */
    public static long deadline(String text) {
        return time(text, RoundingMode.FLOOR);
    }

    /** Milliseconds of a plan, which may be negative but not a fraction. */
    public static long instant(String text) {
        long plain = plainThousandths(text);
        if (plain >= 0) {
            return plain;
        }
        BigDecimal seconds = tryDecimal(text);
        BigDecimal millis =
                (seconds == null ? exactTime(text) : seconds.movePointRight(3)).setScale(3, RoundingMode.HALF_EVEN);
        if (millis.stripTrailingZeros().scale() > 0) {
            throw bad(text, "is not a whole millisecond; give a plan's times in seconds with at most three decimals");
        }
        return toLong(millis, text);
    }

    private static BigDecimal exactTime(String text) {
        BigDecimal seconds = tryDecimal(text);
        if (seconds != null) {
            return notNegative(seconds, text).movePointRight(3);
        }
        Matcher clock = CLOCK.matcher(text.strip());
        String spelled = clock.matches() ? clock.replaceFirst("$1h$2m$3s") : text;
        BigDecimal millis = BigDecimal.ZERO;
        Matcher part = TIME_PART.matcher(spelled);
        do {
            Long unit = spelled.length() <= LONGEST && part.lookingAt()
                    ? MILLIS.get(part.group(2).toLowerCase(Locale.ROOT))
                    : null;
            if (unit == null) {
                throw bad(
                        text,
                        "is not a time of 0 or more; "
                                + (text.contains(",")
                                        ? "write it with a decimal point and nothing between thousands"
                                        : "give seconds, or units as in 250ms, 90s, 15m, 1h30m or 2d"));
            }
            millis = millis.add(decimal(part.group(1)).multiply(BigDecimal.valueOf(unit)));
        } while (part.region(part.end(), spelled.length()).regionStart() < spelled.length());
        return millis;
    }

    /** Bytes, rounded down, so that parts never add up to more than their whole. */
    public static long size(String text) {
        long plain = text.endsWith("B") ? plainThousandths(text, text.length() - 1) : -1;
        if (plain >= 0) {
            return plain / 1000;
        }
        Matcher size = SIZE.matcher(text.strip());
        if (text.length() > LONGEST || !size.matches()) {
            throw bad(text, "is not a size of 0 or more; write it like 512MiB, 4GB or 4g");
        }
        BigDecimal number = decimal(size.group(1));
        if (size.group(2) == null && size.group(4) == null && number.signum() != 0) {
            throw bad(
                    text,
                    "has no unit; write it like " + size.group(1) + "GiB, " + size.group(1) + "MB or " + size.group(1)
                            + "B");
        }
        return rounded(scaled(number, size, size.group(4) == null), RoundingMode.FLOOR, text);
    }

    /** Bits a second, rounded down. */
    public static long rate(String text) {
        Matcher rate = RATE.matcher(text.strip());
        if (text.length() > LONGEST || !rate.matches()) {
            throw bad(
                    text,
                    (tryDecimal(text) == null ? "is not a rate" : "has no unit")
                            + "; write it like 120MB/s, 1Gbit/s or 10Gbps");
        }
        String unit = rate.group(4);
        String per = rate.group(5);
        boolean slash = per.startsWith("/");
        if ((unit.equals("b") && slash) || (unit.equals("B") && per.equals("PS"))) {
            throw bad(text, "could be bits or bytes; write it like 100Mbit/s or 100MB/s");
        }
        boolean bytes = unit.equals("B") || unit.toLowerCase(Locale.ROOT).startsWith("byte");
        BigDecimal bits =
                scaled(decimal(rate.group(1)), rate, false).multiply(BigDecimal.valueOf(bytes ? Byte.SIZE : 1));
        return Limits.positive(rounded(bits, RoundingMode.FLOOR, text), "the rate");
    }

    private static BigDecimal scaled(BigDecimal number, Matcher unit, boolean binaryByDefault) {
        if (unit.group(2) == null) {
            return number;
        }
        int power = 1 + "kmgtp".indexOf(unit.group(2).toLowerCase(Locale.ROOT));
        return number.multiply(
                BigDecimal.valueOf(binaryByDefault || !unit.group(3).isEmpty() ? 1024 : 1000)
                        .pow(power));
    }

    /** Noise from binary floating point, as in 0.30000000000000004, is dropped before rounding. */
    private static long rounded(BigDecimal value, RoundingMode mode, String text) {
        return toLong(
                value.scale() <= 0
                        ? value
                        : value.setScale(6, RoundingMode.HALF_EVEN).setScale(0, mode),
                text);
    }

    private static long toLong(BigDecimal value, String text) {
        if (value.abs().compareTo(BigDecimal.valueOf(Limits.SUM)) > 0) {
            throw bad(text, "is past the limit of 2^61; check its unit");
        }
        return value.longValue();
    }

    private static BigDecimal notNegative(BigDecimal value, String text) {
        if (value.signum() < 0) {
            throw bad(text, "is negative; it must be 0 or more");
        }
        return value;
    }

    private static InputException bad(String text, String fault) {
        return new InputException(Names.quote(text) + " " + fault);
    }
}
