package org.slotwise.bench.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One solver on one problem. Its gaps cover only the runs that were on time; the counts say how many were not.
 *
 * @param missing runs without a plan that the checker accepts
 * @param proofs runs that proved their plan optimal, or that there is none
 */
public record Standing(
        String problem,
        String solver,
        int runs,
        int late,
        int missing,
        int wins,
        int proofs,
        @Nullable Double meanGap,
        @Nullable Double worstGap,
        @Nullable Double meanGapToBound,
        @Nullable Double meanSeconds) {
    /** A solver that is more often on time ranks first, whatever the gaps. */
    static final Comparator<Standing> RANK = Comparator.<Standing>comparingDouble(
                    one -> (one.late + one.missing) / (double) one.runs)
            .thenComparingDouble(one -> one.missing / (double) one.runs)
            .thenComparingDouble(one -> Objects.requireNonNullElse(one.meanGap, 0.0))
            .thenComparingInt(one -> -one.proofs)
            .thenComparing(Standing::solver);

    static Standing of(List<Row> rows) {
        return new Standing(
                rows.get(0).cell().subject().kind(),
                rows.get(0).cell().solver(),
                rows.size(),
                count(rows, row -> row.finding().end().tier() == 1),
                count(rows, row -> row.finding().end().tier() == 2),
                count(rows, Row::wins),
                count(
                        rows,
                        row -> row.finding().end() == Finding.End.OPTIMAL
                                || row.finding().end() == Finding.End.INFEASIBLE),
                mean(rows.stream().flatMap(row -> Stream.ofNullable(row.gapToBest()))),
                rows.stream()
                        .flatMap(row -> Stream.ofNullable(row.gapToBest()))
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                mean(rows.stream().flatMap(row -> Stream.ofNullable(row.gapToBound()))),
                mean(rows.stream()
                        .flatMap(row -> Stream.ofNullable(row.finding().seconds()))));
    }

    private static int count(List<Row> rows, Predicate<Row> test) {
        return (int) rows.stream().filter(test).count();
    }

    private static @Nullable Double mean(Stream<? extends Number> values) {
        return values.mapToDouble(Number::doubleValue).average().stream()
                .boxed()
                .findFirst()
                .orElse(null);
    }
}
