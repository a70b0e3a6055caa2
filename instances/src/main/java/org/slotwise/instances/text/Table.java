package org.slotwise.instances.text;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.slotwise.model.InputException;

/** Rows of text split at tabs, semicolons, commas, bars or spaces. */
public final class Table {
    private static final int SAMPLE_CHARS = 1 << 16;
    private static final int MOST_COLUMNS = 100_000;
    private static final int LONGEST_LINE = 4 << 20;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?(totals?|sum):?");

    /** With exactly three digits after it, a comma could also stand between thousands. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[-+]?(\\d+,(\\d{1,2}|\\d{4,})|0,\\d+|\\d{4,},\\d+|\\d,\\d+(?=[eE]))([eE][-+]?\\d+)?");

    private Table() {}

    /** Whether the cell labels a row or a column of totals. */
    public static boolean isTotal(String cell) {
        return TOTAL.matcher(cell).matches();
    }

    /**
     * A row that is not empty.
     *
     * @param cells without the empty ones at the end
     * @param width with them
     */
    public record Row(long line, List<String> cells, int width, char separator) {
        /** The cell with a decimal comma made a point, where commas do not separate cells. */
        public String number(int column) {
            return separator == ',' ? cells.get(column) : withPoint(cells.get(column));
        }
    }

    /** A number with what can only be a decimal comma gets a point; other text stays as it is. */
    public static String withPoint(String cell) {
        return cell.indexOf(',') >= 0 && DECIMAL_COMMA.matcher(cell).matches() ? cell.replace(',', '.') : cell;
    }

    /** Visits each row, but not Markdown's fences around them; an input error gets the row's line. */
    public static void read(Reader text, Consumer<Row> visit) throws IOException {
        Stretch stretch = new Stretch(text, LONGEST_LINE, "the line");
        BufferedReader in = new BufferedReader(stretch, SAMPLE_CHARS);
        char separator = separatorOf(sample(in));
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);

        settings.setCommentProcessingEnabled(false);

        settings.setMaxColumns(MOST_COLUMNS);
        settings.setNullValue("");
        settings.setEmptyValue("");

        CsvParser parser = new CsvParser(settings);
        long number = 1;
        try {
            for (String line; (line = in.readLine()) != null; number++) {
                stretch.restart();
                StringBuilder whole = new StringBuilder(line);
                // A quoted cell may hold line breaks.
                for (String more;
                        endsInQuote(whole, separator)
                                && whole.length() < SAMPLE_CHARS
                                && (more = in.readLine()) != null;
                        number++) {
                    whole.append(' ').append(more);
                }
                String[] all = line.isBlank() ? new String[0] : parser.parseLine(whole.toString());
                List<String> cells = trimmed(all, separator);
                if (!cells.isEmpty() && !(cells.size() == 1 && cells.get(0).startsWith("```"))) {
                    visit.accept(new Row(number, cells, separator == ' ' ? cells.size() : all.length, separator));
                }
            }
        } catch (InputException e) {
            throw e.at("line " + number);
        } catch (TextParsingException e) {
            throw new InputException("line " + number + ": a cell or the row is too long; look for an open quote", e);
        }
    }

    private static boolean endsInQuote(StringBuilder line, char separator) {
        int quote = line.indexOf("\"");
        return quote >= 0
                && (quote == 0 || line.charAt(quote - 1) == separator)
                && line.chars().filter(c -> c == '"').count() % 2 == 1;
    }

    private static List<String> trimmed(String[] cells, char separator) {
        List<String> kept = new ArrayList<>(Arrays.stream(cells)
                .map(String::strip)
                .filter(cell -> separator != ' ' || !cell.isEmpty())
                .toList());
        while (!kept.isEmpty() && kept.get(kept.size() - 1).isEmpty()) {
            kept.remove(kept.size() - 1);
        }
        return kept;
    }

    private static List<String> sample(BufferedReader in) throws IOException {
        char[] chars = new char[SAMPLE_CHARS];
        in.mark(SAMPLE_CHARS + 1);
        int length = Math.max(0, in.read(chars));
        in.reset();
        return new String(chars, 0, length)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
    }

    /**
     * The first separator that half the lines have. The library's own guess takes {@code 1,5;2,5} for commas, so the
     * ones that never stand inside a number go first.
     */
    private static char separatorOf(List<String> lines) {
        for (char separator : new char[] {'\t', ';', '|', ','}) {
            if (2
                            * lines.stream()
                                    .filter(line -> line.strip().indexOf(separator) >= 0)
                                    .count()
                    >= Math.max(1, lines.size())) {
                return separator;
            }
        }
        return ' ';
    }
}
