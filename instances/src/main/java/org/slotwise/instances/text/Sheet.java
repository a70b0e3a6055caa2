package org.slotwise.instances.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/**
 * A table with a header, as a spreadsheet saves it. Titles above the header, empty rows and a row of totals are passed
 * over. Names of columns match in any letter case, and a unit in brackets after one serves the plain numbers below it.
 */
public final class Sheet {
    private static final Pattern HEADING = Pattern.compile("(?s)(.*?)\\s*(?:[(\\[](.*)[)\\]])?");
    private static final Pattern PLAIN = Pattern.compile("[\\d.]+([eE][-+]?\\d+)?");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}(\\D.*)?");
    private static final Pattern WITH_UNIT = Pattern.compile("([\\d,]+)(\\s*[a-zA-Z/]+)");

    private static final Set<String> REMARKS = Set.of("note", "notes", "comment", "comments", "description", "remarks");

    private final List<Set<String>> required;
    private final Consumer<Map<String, String>> visit;
    private final List<String> columns = new ArrayList<>();
    private final List<String> units = new ArrayList<>();
    private List<String> header = List.of();
    private boolean decimalCommas;
    private @Nullable String doubtful;

    private Sheet(List<Set<String>> required, Consumer<Map<String, String>> visit) {
        this.required = required;
        this.visit = visit;
    }

    /**
     * Visits each row's cells that are not empty, by their columns in lower case, with spaces for underscores.
     *
     * @param required the header is the first row with a column of each of these sets
     */
    public static void read(Path file, List<Set<String>> required, Consumer<Map<String, String>> visit) {
        Inputs.read(file, in -> {
            Sheet sheet = new Sheet(required, visit);
            Table.read(Inputs.text(in), sheet::row);
            if (sheet.columns.isEmpty()) {
                throw new InputException("no row is a header; it needs the columns "
                        + required.stream()
                                .map(names -> String.join(" or ", new TreeSet<>(names)))
                                .collect(Collectors.joining(", and ")));
            }
            if (sheet.decimalCommas && sheet.doubtful != null) {
                throw new InputException("it has decimal commas, so the point in " + Names.quote(sheet.doubtful)
                        + " may stand between thousands; save the numbers without such marks");
            }
            return sheet;
        });
    }

    /** Whether the column is for people, in a table whose other columns all have a meaning. */
    public static boolean isForRemarks(String column) {
        return REMARKS.contains(column) || column.startsWith("x-");
    }

    private static Matcher heading(String cell) {
        Matcher heading = HEADING.matcher(cell.replaceAll("[_\\s\\h]+", " ").strip());
        heading.matches();
        return heading;
    }

    private void row(Table.Row row) {
        List<String> cells = row.cells();
        if (columns.isEmpty()) {
            List<String> names = cells.stream()
                    .map(cell -> heading(cell).group(1).toLowerCase(Locale.ROOT))
                    .toList();
            if (required.stream().allMatch(some -> names.stream().anyMatch(some::contains))) {
                new Names(
                        "column", names.stream().filter(name -> !name.isEmpty()).toList());
                header = cells;
                columns.addAll(names);
                cells.forEach(cell ->
                        units.add(Objects.requireNonNullElse(heading(cell).group(2), "")));
            }
        } else if (!cells.equals(header) && !isRemark(cells)) {
            visit.accept(cellsOf(row));
        }
    }

    private static boolean isRemark(List<String> cells) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        boolean sums =
                Table.isTotal(filled.get(0)) && filled.stream().skip(1).allMatch(cell -> cell.matches("[\\d.,]+"));
        return sums || (filled.size() == 1 && filled.get(0).startsWith("#"));
    }

    private Map<String, String> cellsOf(Table.Row row) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < row.cells().size(); i++) {
            String written = row.cells().get(i);
            if (written.isEmpty()) {
                continue;
            }
            if (i >= columns.size() || columns.get(i).isEmpty()) {
                // Data frames write their index first, without a name.
                if (i == 0 && written.matches("\\d+")) {
                    continue;
                }
                throw new InputException(Names.quote(written)
                        + " stands under no heading; name its column, or quote a cell that holds the separator");
            }
            Matcher withUnit = WITH_UNIT.matcher(written);
            String cell = withUnit.matches()
                    ? Table.withPoint(withUnit.group(1)) + withUnit.group(2)
                    : Table.withPoint(written);
            decimalCommas |= !cell.equals(written);
            doubtful = THOUSANDS.matcher(written).matches() ? written : doubtful;
            cells.put(
                    columns.get(i),
                    PLAIN.matcher(cell).matches()
                                    && units.get(i).matches("(?i)[a-z]{1,7}(/s)?")
                                    && isMeasured(columns.get(i))
                            ? cell + units.get(i)
                            : Csv.unguarded(cell));
        }
        return cells;
    }

    /** Other columns take plain numbers, whatever their brackets say. */
    private static boolean isMeasured(String column) {
        return column.matches(
                ".*(work|fixed|delay|release|deadline|within|every|start|end|memory|input|shuffle|output|capacity|read|write|rack|remote)");
    }
}
