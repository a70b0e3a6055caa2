package org.slotwise.model.matching;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Verdict;

/**
 * Gives each row an allowed column, within the columns' capacities, at the least cost. If there are more rows than
 * places, every place is filled and the other rows stay unmatched. The allowed pairs are numbered row by row.
 */
public final class MatchingProblem implements Problem<Matching> {
    public static final String KIND = "matching";

    private final int[] firstPair;
    /** Null if every pair is allowed. */
    private final int @Nullable [] columnOf;

    private final Scaled costs;
    private final int[] capacities;
    private final Labels rowLabels;
    private final Labels columnLabels;
    private final long places;
    private final long largestCost;

    /** A sparse problem: row {@code r} has the pairs from {@code firstPair[r]} to {@code firstPair[r + 1] - 1}. */
    public static MatchingProblem sparse(
            int[] firstPair, int[] columnOf, Scaled costs, int[] capacities, Labels rows, Labels columns) {
        int[] lastRow = new int[capacities.length];
        for (int row = 0; row + 1 < firstPair.length; row++) {
            for (int pair = firstPair[row]; pair < firstPair[row + 1]; pair++) {
                if (lastRow[columnOf[pair]] == row + 1) {
                    throw new InputException(
                            rows.of(row) + " has two costs for " + columns.of(columnOf[pair]) + "; keep one");
                }
                lastRow[columnOf[pair]] = row + 1;
            }
        }
        return new MatchingProblem(firstPair.clone(), columnOf.clone(), costs, capacities, rows, columns);
    }

    /** A matrix, row by row, with {@link Scaled#ABSENT} for a forbidden pair. */
    public static MatchingProblem dense(Scaled matrix, int[] capacities, Labels rows, Labels columns) {
        int width = capacities.length;
        if (width == 0 || matrix.size() % width != 0) {
            throw new InputException(matrix.size() + " costs do not make rows of " + width + " columns");
        }
        int[] firstPair = new int[matrix.size() / width + 1];
        for (int cell = 0; cell < matrix.size(); cell += width) {
            int allowed = 0;
            for (int column = 0; column < width; column++) {
                allowed += matrix.get(cell + column) == Scaled.ABSENT ? 0 : 1;
            }
            firstPair[cell / width + 1] = firstPair[cell / width] + allowed;
        }
        if (firstPair[firstPair.length - 1] == matrix.size()) {
            return new MatchingProblem(firstPair, null, matrix, capacities, rows, columns);
        }
        Supplier<IntStream> cells =
                () -> IntStream.range(0, matrix.size()).filter(cell -> matrix.get(cell) != Scaled.ABSENT);
        return new MatchingProblem(
                firstPair,
                cells.get().map(cell -> cell % width).toArray(),
                matrix.select(cells.get()),
                capacities,
                rows,
                columns);
    }

    /** A matrix whose columns take one row each. */
    public static MatchingProblem dense(Scaled matrix, int columns) {
        return dense(matrix, single(columns), Labels.numbered("row"), Labels.numbered("column"));
    }

    /** A capacity of one for each of so many columns. */
    public static int[] single(int columns) {
        return IntStream.generate(() -> 1).limit(columns).toArray();
    }

    private MatchingProblem(
            int[] firstPair, int @Nullable [] columnOf, Scaled costs, int[] capacities, Labels rows, Labels columns) {
        this.firstPair = firstPair;
        this.columnOf = columnOf;
        this.costs = costs;
        this.capacities = capacities.clone();
        rowLabels = rows;
        columnLabels = columns;
        places = Arrays.stream(capacities)
                .mapToLong(capacity -> Limits.nonNegative(capacity, "a capacity"))
                .sum();
        largestCost = Arrays.stream(costs.array()).map(Math::abs).max().orElse(0);
        // A path can pass through every row, and prices add up paths.
        costs.requireSum(Exact.multiply(largestCost, 4L * firstPair.length), "the costs along a path could");
    }

    public int rows() {
        return firstPair.length - 1;
    }

    public int columns() {
        return capacities.length;
    }

    public int capacity(int column) {
        return capacities[column];
    }

    /** The sum of the capacities. */
    public long places() {
        return places;
    }

    /** How many rows must stay unmatched. */
    public int surplus() {
        return (int) Math.max(0, rows() - places);
    }

    /** Whether there are as many rows as columns, and each column takes one. */
    public boolean isSquare() {
        return rows() == columns() && Arrays.stream(capacities).allMatch(capacity -> capacity == 1);
    }

    /** The row's pairs end where the next row's begin. */
    public int firstPair(int row) {
        return firstPair[row];
    }

    public int column(int row, int pair) {
        return columnOf == null ? pair - firstPair[row] : columnOf[pair];
    }

    public Scaled costs() {
        return costs;
    }

    /** The greatest cost, sign aside. */
    public long largestCost() {
        return largestCost;
    }

    /** The pair of that row and column, or -1 if it is forbidden. */
    public int pair(int row, int column) {
        for (int pair = firstPair[row] + (columnOf == null ? column : 0); pair < firstPair[row + 1]; pair++) {
            if (column(row, pair) == column) {
                return pair;
            }
        }
        return -1;
    }

    /** The first of the row's pairs in that range whose cost less its column's price is below the limit; else {@code to}. */
    public int nextBelow(int row, int from, int to, long[] prices, long limit) {
        long[] values = costs.array();
        int pair = from;
        if (columnOf == null) {
            int offset = firstPair[row];
            while (pair < to && values[pair] - prices[pair - offset] >= limit) {
                pair++;
            }
        } else {
            while (pair < to && values[pair] - prices[columnOf[pair]] >= limit) {
                pair++;
            }
        }
        return pair;
    }

    public Labels rowLabels() {
        return rowLabels;
    }

    public Labels columnLabels() {
        return columnLabels;
    }

    /** The cost of a matching that uses allowed pairs only. */
    public BigDecimal cost(Matching matching) {
        return costs.decimal(IntStream.range(0, rows())
                .filter(row -> matching.column(row) != Matching.UNMATCHED)
                .mapToLong(row -> costs.get(pair(row, matching.column(row))))
                .sum());
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "cost";
    }

    @Override
    public String describe() {
        return Amounts.count(rows(), "row") + ", " + Amounts.count(columns(), "column") + ", "
                + Amounts.count(costs.size(), "allowed pair");
    }

    @Override
    public Verdict check(Matching matching) {
        return Verdict.of(
                MatchingChecker.check(this, matching),
                () -> new Verdict.Valid(cost(matching), null, Map.of("unmatched_rows", surplus())));
    }

    @Override
    public Stream<String> outline(Matching matching) {
        return IntStream.range(0, rows())
                .mapToObj(row -> rowLabels.of(row) + ": "
                        + (matching.column(row) == Matching.UNMATCHED
                                ? "unmatched"
                                : columnLabels.of(matching.column(row))));
    }
}
