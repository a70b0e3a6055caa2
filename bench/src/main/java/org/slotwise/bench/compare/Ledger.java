package org.slotwise.bench.compare;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Csv;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Outputs;
import org.slotwise.instances.text.Sheet;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;

/** The results as tidy CSV. A row is added as it finishes, and read back when the experiment is run again. */
public final class Ledger {
    /** The key is last, so that a row which has it is whole. */
    private static final List<String> COLUMNS = List.of(
            "instance",
            "problem",
            "objective",
            "solver",
            "seed",
            "status",
            "verdict",
            "value",
            "bound",
            "best_known",
            "gap_to_bound",
            "gap_to_known",
            "gap_to_best",
            "seconds",
            "seconds_to_first",
            "seconds_to_best",
            "time",
            "effort",
            "threads",
            "reason",
            "trace",
            "version",
            "machine",
            "key");

    private static final int KEY_LENGTH = Subject.digest("").length();
    private static final int MOST_PLACES = 400;

    private final Path file;

    Ledger(Path file) {
        this.file = file;
    }

    /** Where the rows of other experiments are kept. */
    static Path earlier(Path file) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", ".earlier.csv"));
    }

    /** The findings that the file already has for these cells. Other rows move to a file beside it, so that none is lost. */
    Map<String, Finding> resume(List<Cell> cells) {
        Map<String, Map<String, String>> aside = rows(earlier(file));
        Map<String, Map<String, String>> saved = rows(file);
        Map<String, Finding> findings = new HashMap<>();
        for (Cell cell : cells) {
            Map<String, String> own = saved.remove(cell.key());
            Map<String, String> row = own != null ? own : aside.get(cell.key());
            if (row != null && cell.entered() == null) {
                findings.put(cell.key(), InputException.within(own != null ? file : earlier(file), () -> finding(row)));
            }
        }
        // That file only grows, and is written first, so each row is in one of the two whichever write fails.
        if (!saved.isEmpty()) {
            aside.putAll(saved);
            Outputs.write(
                    earlier(file),
                    out -> Csv.write(COLUMNS, aside.values().stream().map(Ledger::asSaved), out));
        }
        write(Comparison.of(cells, findings, null));
        return findings;
    }

    /** The whole rows, by key. */
    private static Map<String, Map<String, String>> rows(Path source) {
        Map<String, Map<String, String>> rows = new LinkedHashMap<>();
        if (Files.isRegularFile(source) && source.toFile().length() > 0) {
            Sheet.read(source, Stream.of("solver", "status", "key").map(Set::of).toList(), row -> {
                String key = row.getOrDefault("key", "");
                if (key.length() == KEY_LENGTH) {
                    rows.put(key, row);
                }
            });
        }
        return rows;
    }

    private static Entries asSaved(Map<String, String> row) {
        Entries entries = new Entries();
        row.forEach((column, cell) ->
                entries.put(column.replace(' ', '_'), cell.matches("-\\d+(\\.\\d+)?") ? new BigDecimal(cell) : cell));
        return entries;
    }

    /** A huge exponent would fill the heap when the number is written out. */
    private static BigDecimal number(String cell) {
        BigDecimal number = new BigDecimal(cell);
        if (Math.abs((long) number.scale()) > MOST_PLACES || !Double.isFinite(number.doubleValue())) {
            throw new NumberFormatException(cell);
        }
        return number;
    }

    private static Finding finding(Map<String, String> row) {
        Function<String, Optional<BigDecimal>> number =
                column -> Optional.ofNullable(row.get(column)).map(Ledger::number);
        try {
            List<Finding.Step> trace = Stream.ofNullable(row.get("trace"))
                    .flatMap(text -> Stream.of(text.split(" ", -1)))
                    .map(step -> step.split("/", -1))
                    .map(parts ->
                            new Finding.Step(number(parts[0]), number(parts[1]).doubleValue(), parts.length > 2))
                    .toList();
            return new Finding(
                    Finding.End.valueOf(row.getOrDefault("status", "").toUpperCase(Locale.ROOT)),
                    number.apply("value").orElse(null),
                    number.apply("bound").orElse(null),
                    number.apply("seconds").orElse(null),
                    trace,
                    row.getOrDefault("reason", ""),
                    row.getOrDefault("machine", ""));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new InputException("the row with key " + row.get("key")
                    + " has been changed and cannot be read; delete it, and it is run again");
        }
    }

    /** Its gaps wait for {@link #write}, since they depend on the other rows. */
    synchronized void add(Cell cell, Finding finding) {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        Csv.write(COLUMNS, Stream.of(entries(new Row(cell, finding, null, null, null, false))), table);
        String text = table.toString(StandardCharsets.UTF_8);
        Outputs.append(file, text.substring(text.indexOf('\n') + 1));
    }

    synchronized void write(Comparison comparison) {
        Outputs.write(file, out -> Csv.write(COLUMNS, comparison.rows().stream().map(Ledger::entries), out));
    }

    /** A row by its columns. */
    public static Entries entries(Row row) {
        Cell cell = row.cell();
        Finding finding = row.finding();
        Duration time = cell.budget().time();
        return new Entries()
                .put("instance", cell.subject().name())
                .put("problem", cell.subject().kind())
                .put("objective", cell.subject().loaded().problem().objectiveName())
                .put("solver", cell.solver())
                .put("seed", cell.seed())
                .put("status", finding.end().key())
                .put("verdict", finding.end().verdict())
                .put("value", finding.value())
                .put("bound", finding.bound())
                .put("best_known", cell.subject().known())
                .put("gap_to_bound", rounded(row.gapToBound()))
                .put("gap_to_known", rounded(row.gapToKnown()))
                .put("gap_to_best", rounded(row.gapToBest()))
                .put("seconds", finding.seconds())
                .put("seconds_to_first", finding.secondsToFirst().orElse(null))
                .put("seconds_to_best", finding.secondsToBest().orElse(null))
                .put("time", time == null ? null : Amounts.thousandths(time.toMillis()))
                .put("effort", cell.budget().effort())
                .put("threads", cell.budget().threads())
                .put("reason", finding.reason())
                .put(
                        "trace",
                        finding.trace().stream()
                                .map(step -> step.seconds().toPlainString() + "/" + step.value()
                                        + (step.late() ? "/late" : ""))
                                .collect(Collectors.joining(" ")))
                .put("version", Cell.VERSION)
                .put("machine", finding.machine())
                .put("key", cell.key());
    }

    static @Nullable BigDecimal rounded(@Nullable Double share) {
        return share == null ? null : Amounts.plain(new BigDecimal(share, new MathContext(6)));
    }
}
