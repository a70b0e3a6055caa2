package org.slotwise.cli;

import java.util.Locale;
import org.slotwise.bench.report.Numerals;
import org.slotwise.simulator.Distribution;

/** Numbers for people. */
final class Figures {
    private Figures() {}

    static String of(Number number) {
        return Numerals.of(number);
    }

    static String of(Distribution.Estimate estimate, double scale, String unit) {
        return Numerals.of(estimate, scale, unit);
    }

    static String gap(double value, double bound) {
        return Numerals.gap(value, bound);
    }

    static String row(String label, String text) {
        return String.format(Locale.ROOT, "%-10s %s", label, text);
    }
}
