package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Entries;

/** A table that the reader can sort by any column. */
final class Listing implements View {
    /** A cell that sorts by its number and shows its text. */
    record Cell(Number order, String text) {
        static Cell time(long millis) {
            return new Cell(millis, Numerals.span(millis));
        }

        static Cell percent(double share) {
            return new Cell(share, Numerals.percent(share));
        }
    }

    /** A number that stands alone or is a percentage; "2 late" is neither. */
    private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+(e[-+]?[0-9]+)?(?=%|$)");

    private final List<String> columns;
    private final List<List<Object>> rows = new ArrayList<>();

    Listing(String... columns) {
        this.columns = List.of(columns);
    }

    /** From a table of text with its heads first. Beyond the first column, what begins with a number sorts by it. */
    static Listing ofText(List<List<String>> lines) {
        Listing table = new Listing(lines.get(0).toArray(String[]::new));
        for (List<String> line : lines.subList(1, lines.size())) {
            table.add(
                    Stream.concat(Stream.of(line.get(0)), line.stream().skip(1).map(Listing::parsed))
                            .toArray());
        }
        return table;
    }

    private static Object parsed(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.lookingAt() ? new Cell(new BigDecimal(number.group()), text) : text.equals("-") ? "" : text;
    }

    /** Each cell is a {@link Cell}, a number, text, or null if it is empty. */
    void add(@Nullable Object... cells) {
        List<Object> row = new ArrayList<>();
        for (Object cell : cells) {
            Object shown = cell instanceof Number number ? new Cell(number, Numerals.of(number)) : cell;
            row.add(shown instanceof Cell sorted ? List.of(sorted.order(), sorted.text()) : shown == null ? "" : shown);
        }
        rows.add(row);
    }

    @Override
    public Entries data() {
        return new Entries().put("view", "listing").put("columns", columns).put("rows", rows);
    }
}
