package org.slotwise.instances.text;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes tables. Text that a spreadsheet would run as a formula gets an apostrophe in front, which {@link Sheet} takes off. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("(?s)'*[-=+@\\t\\r].*");

    private Csv() {}

    /** Each row has a value, or none, for each column. */
    public static void write(List<String> columns, Stream<Entries> rows, OutputStream out) {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");
        settings.setQuoteEscapingEnabled(true);
        CsvWriter writer = new CsvWriter(out, StandardCharsets.UTF_8, settings);
        writer.writeRow(columns);
        rows.forEachOrdered(row -> writer.writeRow(
                columns.stream().map(column -> cell(row.asMap().get(column))).toList()));
        writer.flush();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof String text) {
            return FORMULA.matcher(text).matches() ? "'" + text : text;
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : Objects.toString(value, "");
    }

    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }
}
