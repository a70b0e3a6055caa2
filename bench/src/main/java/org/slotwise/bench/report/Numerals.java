package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.solve.Progress;
import org.slotwise.simulator.Distribution;

/** Numbers for people, the same on a page and in a terminal. */
public final class Numerals {
    private static final Set<String> TIMES =
            Set.of("makespan", "response", "tardiness", "response_p50", "response_p95", "wait", "wait_p50", "wait_p95");

    private Numerals() {}

    /** To the thousandth, or to six digits if that shows more. */
    public static String of(Number number) {
        BigDecimal value = new BigDecimal(number.toString());
        BigDecimal rounded = value.abs().compareTo(BigDecimal.ONE) >= 0
                ? value.setScale(3, RoundingMode.HALF_UP)
                : value.round(new MathContext(6));
        return Amounts.plain(rounded).toPlainString();
    }

    /** With its interval in brackets. */
    public static String of(Distribution.Estimate estimate, double scale, String unit) {
        Function<@Nullable Double, String> end = value -> value == null ? "?" : of(scale * value);
        return of(scale * estimate.value()) + unit + " [" + end.apply(estimate.low()) + ", "
                + end.apply(estimate.high()) + "]";
    }

    public static String gap(double value, double bound) {
        return gap(Progress.gap(value, bound));
    }

    static String gap(double share) {
        double percent = 100 * share;
        return percent > 0 && percent < 0.005 ? "<0.01%" : String.format(Locale.ROOT, "%.2f%%", percent);
    }

    /** The metric's key as words. */
    public static String label(String metric) {
        return metric.replace("_bytes", "").replace('_', ' ');
    }

    public static String withUnit(String metric, Number value) {
        if (TIMES.contains(metric)) {
            return of(value) + " s";
        }
        if (metric.equals("energy")) {
            return of(value) + " kWh";
        }
        if (metric.endsWith("_bytes")) {
            return Amounts.roughSize(value.doubleValue());
        }
        return metric.matches(".*_(locality|use)|tier_use_.*") ? percent(value.doubleValue()) : of(value);
    }

    /** The same for a sentence, where a time is in hours and minutes. */
    static String inProse(String metric, Number value) {
        return TIMES.contains(metric) ? span(Math.round(1000 * value.doubleValue())) : withUnit(metric, value);
    }

    /** As in {@code 1 h 3 min 10 s}: to the millisecond below a minute, and else to the second. */
    static String span(long millis) {
        if (millis < 0) {
            return "-" + span(-millis);
        }
        if (millis < Duration.ofMinutes(1).toMillis()) {
            return of(Amounts.thousandths(millis)) + " s";
        }
        Duration time = Duration.ofSeconds(Math.round(millis / 1000.0));
        return Stream.of(time.toHours() + " h", time.toMinutesPart() + " min", time.toSecondsPart() + " s")
                .filter(part -> !part.startsWith("0"))
                .collect(Collectors.joining(" "));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
