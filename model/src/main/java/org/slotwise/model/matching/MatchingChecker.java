package org.slotwise.model.matching;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.model.Fault;

/** Checks a matching, and its prices if it has any. */
final class MatchingChecker {
    private MatchingChecker() {}

    static List<Fault> check(MatchingProblem problem, Matching matching) {
        if (matching.columns().size() != problem.rows()) {
            return List.of(new Fault(
                    "completion",
                    "the solution has " + matching.columns().size() + " entries for " + problem.rows() + " rows"));
        }
        List<Fault> faults = new ArrayList<>();
        int[] load = new int[problem.columns()];
        for (int row = 0; row < problem.rows(); row++) {
            int column = matching.column(row);
            if (column != Matching.UNMATCHED && Fault.exists(column, load.length, "column", faults)) {
                load[column]++;
                if (problem.pair(row, column) < 0) {
                    faults.add(new Fault(
                            "placement",
                            problem.rowLabels().of(row) + " may not take "
                                    + problem.columnLabels().of(column)));
                }
            }
        }
        for (int column = 0; column < load.length; column++) {
            if (load[column] > problem.capacity(column)) {
                faults.add(new Fault(
                        "capacity",
                        problem.columnLabels().of(column) + " has " + load[column] + " rows, but takes "
                                + problem.capacity(column)));
            }
        }
        int[] unmatched = IntStream.range(0, problem.rows())
                .filter(row -> matching.column(row) == Matching.UNMATCHED)
                .toArray();
        if (unmatched.length > problem.surplus()) {
            faults.add(new Fault(
                    "completion",
                    "unmatched: " + problem.rowLabels().list(Arrays.stream(unmatched)) + "; only " + problem.surplus()
                            + " may be"));
        }
        Matching.Prices prices = matching.prices();
        if (faults.isEmpty()
                && prices != null
                && !proves(
                        problem, prices.rows().toLongArray(), prices.columns().toLongArray(), problem.cost(matching))) {
            faults.add(new Fault("certificate", "the prices do not prove that the matching is optimal"));
        }
        return faults;
    }

    private static boolean proves(MatchingProblem problem, long[] rows, long[] columns, BigDecimal cost) {
        if (rows.length != problem.rows() || columns.length != problem.columns()) {
            return false;
        }

        BigInteger sum = BigInteger.ZERO;
        for (int row = 0; row < rows.length; row++) {
            if (problem.nextBelow(row, problem.firstPair(row), problem.firstPair(row + 1), columns, rows[row])
                            < problem.firstPair(row + 1)
                    || (rows[row] > 0 && problem.surplus() > 0)) {
                return false;
            }
            sum = sum.add(BigInteger.valueOf(rows[row]));
        }
        for (int column = 0; column < columns.length; column++) {
            if (columns[column] > 0 && problem.places() > rows.length) {
                return false;
            }
            sum = sum.add(BigInteger.valueOf(columns[column]).multiply(BigInteger.valueOf(problem.capacity(column))));
        }
        return problem.costs().decimal(sum).compareTo(cost) == 0;
    }
}
