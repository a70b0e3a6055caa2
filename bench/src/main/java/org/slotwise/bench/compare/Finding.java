package org.slotwise.bench.compare;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Verdict;

/**
 * What one run found.
 *
 * @param seconds the time of the search, or null for a plan that was entered or a run that failed
 * @param trace its improvements, in order
 */
public record Finding(
        End end,
        @Nullable BigDecimal value,
        @Nullable BigDecimal bound,
        @Nullable BigDecimal seconds,
        List<Step> trace,
        String reason,
        String machine)
        implements Serializable {
    private static final int LONGEST_REASON = 1000;
    private static final String HERE = System.getProperty("os.name") + " " + System.getProperty("os.arch") + " / "
            + Runtime.getRuntime().availableProcessors() + " cores / Java " + Runtime.version();

    /** A better plan, so many seconds into the search. */
    public record Step(BigDecimal seconds, double value, boolean late) implements Serializable {}

    /** A solver's status; or the checker rejected the plan; or the run failed. */
    public enum End {
        OPTIMAL,
        FEASIBLE,
        LATE,
        INFEASIBLE,
        UNKNOWN,
        REJECTED,
        FAILED;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean isOnTime() {
            return this == OPTIMAL || this == FEASIBLE;
        }

        /** Lower is better, whatever the values. */
        int tier() {
            return isOnTime() ? 0 : this == LATE ? 1 : 2;
        }

        public String verdict() {
            return isOnTime() ? "accepted" : this == LATE || this == REJECTED ? key() : "no plan";
        }
    }

    static Finding here(
            End end,
            @Nullable BigDecimal value,
            @Nullable BigDecimal bound,
            @Nullable BigDecimal seconds,
            List<Step> trace,
            @Nullable String reason) {
        return new Finding(
                end,
                value == null ? null : Amounts.plain(value),
                bound == null ? null : Amounts.plain(bound),
                seconds,
                List.copyOf(trace),
                shortened(Objects.requireNonNullElse(reason, "")
                        .replaceAll("\\s+", " ")
                        .strip()),
                HERE);
    }

    /** A reason may name thousands of late jobs, and must fit a cell that can be read back. */
    private static String shortened(String reason) {
        return reason.length() <= LONGEST_REASON ? reason : reason.substring(0, LONGEST_REASON) + "...";
    }

    static Finding without(End end, String reason) {
        return here(end, null, null, null, List.of(), reason);
    }

    /** Of another tool's plan. */
    static Finding of(Verdict verdict) {
        return verdict instanceof Verdict.Valid valid
                ? here(
                        valid.lateness() == null ? End.FEASIBLE : End.LATE,
                        valid.value(),
                        null,
                        null,
                        List.of(),
                        valid.lateness())
                : without(
                        End.REJECTED,
                        ((Verdict.Violated) verdict).violations().get(0).message());
    }

    public Optional<BigDecimal> onTimeValue() {
        return Optional.ofNullable(end.isOnTime() ? value : null);
    }

    public Optional<BigDecimal> secondsToFirst() {
        return trace.stream().findFirst().map(Step::seconds);
    }

    public Optional<BigDecimal> secondsToBest() {
        return trace.stream().reduce((earlier, later) -> later).map(Step::seconds);
    }
}
