package org.slotwise.bench.report;

/**
 * One chart or table of a page.
 *
 * @param note how to read it
 * @param wide whether it takes the page's whole width, or half of it
 */
public record Section(String title, String note, View view, boolean wide) {
    static Section wide(String title, String note, View view) {
        return new Section(title, note, view, true);
    }

    static Section half(String title, String note, View view) {
        return new Section(title, note, view, false);
    }
}
