package org.slotwise.instances.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows with the same keys, as lines of text. */
public enum TextTable {
    PLAIN,
    MARKDOWN,
    LATEX;

    public Stream<String> lines(List<Entries> rows) {
        List<String> header =
                rows.isEmpty() ? List.of() : List.copyOf(rows.get(0).asMap().keySet());
        return grid(Stream.concat(
                        Stream.of(header),
                        rows.stream()
                                .map(row -> header.stream()
                                        .map(key -> text(row.asMap().get(key)))
                                        .toList()))
                .toList());
    }

    /** The first row is the header. */
    public Stream<String> grid(List<List<String>> rows) {
        List<String> header = rows.get(0);
        List<List<String>> cells = rows.stream()
                .map(row -> row.stream().map(this::escaped).toList())
                .toList();
        return switch (this) {
            case PLAIN -> {
                int[] widths = IntStream.range(0, header.size())
                        .map(column -> cells.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElse(0))
                        .toArray();
                yield cells.stream()
                        .map(row -> IntStream.range(0, widths.length)
                                .mapToObj(column -> row.get(column)
                                        + " "
                                                .repeat(widths[column]
                                                        - row.get(column).length()))
                                .collect(Collectors.joining("  "))
                                .stripTrailing());
            }
            case MARKDOWN ->
                withRule(
                        cells.stream()
                                .map(row -> "| " + String.join(" | ", row) + " |")
                                .toList(),
                        "|" + " --- |".repeat(header.size()));
            case LATEX ->
                Stream.of(
                                Stream.of("\\begin{tabular}{l" + "r".repeat(Math.max(0, header.size() - 1)) + "}"),
                                withRule(
                                        cells.stream()
                                                .map(row -> String.join(" & ", row) + " \\\\")
                                                .toList(),
                                        "\\hline"),
                                Stream.of("\\end{tabular}"))
                        .flatMap(lines -> lines);
        };
    }

    private static Stream<String> withRule(List<String> lines, String rule) {
        return Stream.concat(Stream.of(lines.get(0), rule), lines.stream().skip(1));
    }

    private static String text(@Nullable Object value) {
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : Objects.toString(value, "-");
    }

    private String escaped(String text) {
        return switch (this) {
            case PLAIN -> text;
            case MARKDOWN -> text.replaceAll("[\\\\|*_`<\\[]", "\\\\$0").replaceAll("\\R", " ");
            case LATEX ->
                Pattern.compile("[\\\\&%$#_{}~^<>|]")
                        .matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                "&%$#_{}".contains(found.group())
                                        ? "\\" + found.group()
                                        : "\\texttt{\\char"
                                                + (int) found.group().charAt(0) + "}"));
        };
    }
}
