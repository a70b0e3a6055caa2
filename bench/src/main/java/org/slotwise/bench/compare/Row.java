package org.slotwise.bench.compare;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.solve.Progress;

/**
 * A run, beside the others on its instance. Gaps are shares, and null without a plan that is on time.
 *
 * @param gapToBound to the best bound that any run proved, as {@code solve} measures it
 * @param gapToKnown to the published value, as a share of that; below 0 if it beats it
 * @param gapToBest the same, to the best of that value and all runs'
 * @param wins no other solver's run with this seed is better
 */
public record Row(
        Cell cell,
        Finding finding,
        @Nullable Double gapToBound,
        @Nullable Double gapToKnown,
        @Nullable Double gapToBest,
        boolean wins) {
    /** The rows of one instance. */
    static List<Row> of(List<Map.Entry<Cell, Finding>> runs) {
        Subject subject = runs.get(0).getKey().subject();
        Optional<BigDecimal> bound = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.getValue().bound()))
                .max(subject.order());
        Optional<BigDecimal> known = Optional.ofNullable(subject.known());
        Optional<BigDecimal> best = Stream.concat(
                        known.stream(), runs.stream().flatMap(run -> run.getValue().onTimeValue().stream()))
                .min(subject.order());
        Map<Long, Finding> winners = runs.stream()
                .collect(Collectors.toMap(
                        run -> run.getKey().seed(), Map.Entry::getValue, BinaryOperator.minBy(order(subject))));
        return runs.stream()
                .map(run -> {
                    Optional<BigDecimal> value = run.getValue().onTimeValue();
                    return new Row(
                            run.getKey(),
                            run.getValue(),
                            value.flatMap(own ->
                                            bound.map(other -> Progress.gap(own.doubleValue(), other.doubleValue())))
                                    .orElse(null),
                            value.flatMap(own -> known.map(other -> excess(subject, own, other)))
                                    .orElse(null),
                            value.flatMap(own -> best.map(other -> excess(subject, own, other)))
                                    .orElse(null),
                            value.isPresent()
                                    && order(subject)
                                                    .compare(
                                                            run.getValue(),
                                                            requireNonNull(winners.get(
                                                                    run.getKey().seed())))
                                            == 0);
                })
                .toList();
    }

    /** Best first: on time by value, then late, then without a plan. */
    static Comparator<Finding> order(Subject subject) {
        return Comparator.<Finding>comparingInt(finding -> finding.end().tier())
                .thenComparing(finding -> finding.onTimeValue().orElse(BigDecimal.ZERO), subject.order());
    }

    /** Anything but 0 is 100% off a best of 0. */
    private static double excess(Subject subject, BigDecimal value, BigDecimal best) {
        int sign = Integer.signum(subject.order().compare(value, best));
        return best.signum() == 0 ? sign : sign * Math.abs(value.subtract(best).doubleValue() / best.doubleValue());
    }
}
