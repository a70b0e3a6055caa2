package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.List;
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

    private final List<String> columns;
    private final List<List<Object>> rows = new ArrayList<>();

    Listing(String... columns) {
        this.columns = List.of(columns);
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
