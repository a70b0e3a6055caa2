package org.slotwise.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.solve.Progress;
import org.slotwise.simulator.Distribution;

/** Numbers for people. */
final class Figures {
    private Figures() {}

    /** To the thousandth, or to six digits if that shows more. */
    static String of(Number number) {
        BigDecimal value = new BigDecimal(number.toString());
        BigDecimal rounded = value.abs().compareTo(BigDecimal.ONE) >= 0
                ? value.setScale(3, RoundingMode.HALF_UP)
                : value.round(new MathContext(6));
        return Amounts.plain(rounded).toPlainString();
    }

    static String of(Distribution.Estimate estimate, double scale, String unit) {
        Function<@Nullable Double, String> end = value -> value == null ? "?" : of(scale * value);
        return of(scale * estimate.value()) + unit + " [" + end.apply(estimate.low()) + ", "
                + end.apply(estimate.high()) + "]";
    }

    static String gap(double value, double bound) {
        double percent = 100 * Progress.gap(value, bound);
        return percent > 0 && percent < 0.005 ? "<0.01%" : String.format(Locale.ROOT, "%.2f%%", percent);
    }

    static String row(String label, String text) {
        return String.format(Locale.ROOT, "%-10s %s", label, text);
    }
}
