package org.slotwise.instances.formal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Table;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.MatchingProblem;

/**
 * A cost matrix as a spreadsheet saves it. It may have titles above it, a header, and a first column of names. A cell
 * that is empty or says {@code x}, {@code -} or {@code inf} forbids its pair.
 */
public final class MatrixReader {
    private static final Set<String> FORBIDDEN = Set.of("", "x", "-", "inf", "+inf", "infinity", "∞");

    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");

    private final Scaled.Builder costs = Scaled.builder();
    private final List<String> rowNames = new ArrayList<>();
    private List<String> header = List.of();
    private int headerWidth;
    private int rows;
    private int width;
    private boolean named;
    /** A cell whose point could stand between thousands, and what else shows how the file writes numbers. */
    private @Nullable String grouped;

    private boolean decimalPoints;
    private boolean decimalCommas;
    private boolean semicolons;

    private MatrixReader() {}

    public static MatchingProblem read(Path file) {
        return Inputs.read(file, in -> {
            MatrixReader reader = new MatrixReader();
            Table.read(Inputs.text(in), reader::row);
            return reader.build();
        });
    }

    private static boolean isNumeric(String cell) {
        return !cell.isEmpty()
                && cell.chars().allMatch(c -> "0123456789.,+-eE".indexOf(c) >= 0)
                && cell.chars().anyMatch(Character::isDigit);
    }

    private static boolean isForbidden(String cell) {
        return cell.length() <= 8 && FORBIDDEN.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** An empty corner and then 0, 1, 2 … or 1, 2, 3 …, as data frames write their columns. */
    private static boolean isNumberedHeader(List<String> cells) {
        return cells.size() > 2
                && cells.get(0).isEmpty()
                && IntStream.of(0, 1)
                        .anyMatch(base -> IntStream.range(1, cells.size())
                                .allMatch(i -> cells.get(i).equals(Integer.toString(i - 1 + base))));
    }

    /** A title, or the names of the columns: words and no number. A name with only forbidden cells is a row. */
    private static boolean isHeading(List<String> cells) {
        return cells.stream().noneMatch(MatrixReader::isNumeric)
                && cells.stream().skip(cells.size() == 1 ? 0 : 1).anyMatch(cell -> !isForbidden(cell));
    }

    private void row(Table.Row row) {
        List<String> cells = row.cells();
        if (rows == 0) {
            if (isHeading(cells) || (!isNumberedHeader(header) && isNumberedHeader(cells))) {
                header = cells;
                headerWidth = row.width();
                return;
            }
            width = row.width();
            named = isNumberedHeader(header) || !(isNumeric(cells.get(0)) || isForbidden(cells.get(0)));
        }
        if (named && Table.isTotal(cells.get(0))) {
            return;
        }
        if (row.width() < width || cells.size() > width) {
            throw new InputException("the row has " + Amounts.count(row.width(), "cell")
                    + ", and the first row of costs " + width + "; give every row as many");
        }
        if (named
                && isNumberedHeader(header)
                && !cells.get(0).equals(Integer.toString(rows + Integer.parseInt(header.get(1))))
                && (isNumeric(cells.get(0)) || isForbidden(cells.get(0)))) {
            throw new InputException(
                    "the first row looks like a header of column numbers, but the first column does not number the rows; if it holds costs, write x in its empty cell");
        }
        if (named && !isNumberedHeader(header) && isNumeric(cells.get(0))) {
            throw new InputException("the row begins with the number " + cells.get(0) + ", and the first row with "
                    + Names.quote(rowNames.get(0)) + "; give every row a name, or every row a cost there");
        }
        rowNames.add(named && !isNumeric(cells.get(0)) ? cells.get(0) : "");
        for (int column = named ? 1 : 0; column < width; column++) {
            addCell(row, column);
        }
        rows++;
    }

    private void addCell(Table.Row row, int column) {
        if (column >= row.cells().size() || isForbidden(row.cells().get(column))) {
            costs.addAbsent();
            return;
        }
        String cell = row.cells().get(column);
        if (cell.indexOf('.') >= 0 && GROUPED.matcher(cell).matches()) {
            grouped = cell;
        } else {
            decimalPoints |= cell.indexOf('.') >= 0;
        }
        decimalCommas |= cell.indexOf(',') >= 0;
        semicolons = row.separator() == ';';
        try {
            costs.add(Units.decimal(row.number(column)));
        } catch (InputException e) {
            throw e.at("column " + (column + 1));
        }
    }

    /** Columns at either edge with neither a name nor a cost are margins, and a column of totals is no column. */
    private MatchingProblem build() {
        if (rows == 0) {
            throw new InputException("it has no row of costs");
        }
        if (grouped != null && (decimalCommas || (semicolons && !decimalPoints))) {
            throw new InputException(
                    "the point in " + Names.quote(grouped)
                            + " could stand between thousands; save the numbers without such marks, or with commas between cells");
        }
        Scaled all = costs.build();
        int stride = width - (named ? 1 : 0);
        int shift = named
                        && !header.isEmpty()
                        && (headerWidth >= width || header.get(0).isEmpty())
                ? 1
                : 0;
        IntFunction<String> name =
                column -> header.size() > 1 && column + shift < header.size() && !isNumberedHeader(header)
                        ? header.get(column + shift)
                        : "";
        IntPredicate isMargin = column -> Table.isTotal(name.apply(column))
                || (name.apply(column).isEmpty()
                        && IntStream.range(0, rows).allMatch(row -> all.get(row * stride + column) == Scaled.ABSENT));
        int from =
                IntStream.range(0, stride).filter(isMargin.negate()).findFirst().orElse(0);
        int to = IntStream.range(0, stride)
                .map(i -> stride - i)
                .filter(end -> !isMargin.test(end - 1))
                .findFirst()
                .orElse(stride);
        Scaled kept = to - from == stride
                ? all
                : all.select(
                        IntStream.range(0, all.size()).filter(cell -> cell % stride >= from && cell % stride < to));
        return MatchingProblem.dense(
                kept,
                MatchingProblem.single(to - from),
                new Labels("row", rowNames),
                new Labels("column", IntStream.range(from, to).mapToObj(name).toList()));
    }
}
