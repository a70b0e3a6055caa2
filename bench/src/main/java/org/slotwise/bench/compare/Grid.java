package org.slotwise.bench.compare;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Reply;
import org.slotwise.bench.work.Workforce;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.InputException;

/** Runs an experiment. */
public final class Grid {
    private final List<Cell> cells;
    private final @Nullable Ledger ledger;
    private final @Nullable Path plans;
    private final Map<String, Finding> findings = new ConcurrentHashMap<>();
    private volatile @Nullable String abandoned;

    /**
     * Takes up the rows that are already there, and checks the plans that were entered.
     *
     * @param results the CSV file to keep rows in, or null
     * @param plans a folder to keep each run's result document in, or null
     */
    public Grid(Experiment experiment, @Nullable Path results, @Nullable Path plans) {
        cells = experiment.cells();
        this.plans = plans;
        cells.forEach(cell -> Optional.ofNullable(cell.entered())
                .ifPresent(file -> findings.put(cell.key(), entered(cell.subject(), file))));
        ledger = results == null ? null : new Ledger(results);
        if (ledger != null) {
            findings.putAll(ledger.resume(cells));
        }
    }

    /** Every file that a grid of these arguments may write. */
    public static List<Path> outputs(Experiment experiment, @Nullable Path results, @Nullable Path plans) {
        return Stream.concat(
                        Stream.ofNullable(results)
                                .flatMap(file -> Files.isRegularFile(file)
                                        ? Stream.of(file, Ledger.earlier(file))
                                        : Stream.of(file)),
                        plans == null
                                ? Stream.empty()
                                : experiment.cells().stream()
                                        .filter(cell -> cell.entered() == null)
                                        .map(cell -> Comparison.planFile(plans, cell)))
                .toList();
    }

    private static Finding entered(Subject subject, Path file) {
        try {
            return Files.exists(file)
                    ? Finding.of(subject.loaded().check(file))
                    : Finding.without(Finding.End.UNKNOWN, "there is no " + file.getFileName());
        } catch (InputException e) {
            return Finding.without(Finding.End.REJECTED, String.valueOf(e.getMessage()));
        }
    }

    public int size() {
        return cells.size();
    }

    public int finished() {
        return findings.size();
    }

    /** Why it stopped before its end. */
    public Optional<String> abandoned() {
        return Optional.ofNullable(abandoned);
    }

    /** Makes the runs that are left, and calls {@code tick} after each. Closing the workforce stops it. */
    public Comparison run(Workforce workforce, Runnable tick) {
        List<Cell> left =
                cells.stream().filter(cell -> !findings.containsKey(cell.key())).toList();
        Crew.map(left.size(), workforce.width(), () -> abandoned != null, i -> {
            run(left.get(i), workforce);
            tick.run();
            return i;
        });
        Comparison comparison = Comparison.of(cells, findings, plans);
        if (ledger != null) {
            ledger.write(comparison);
        }
        return comparison;
    }

    private void run(Cell cell, Workforce workforce) {
        Reply<OneRun.Report> reply = workforce.perform(
                new OneRun(cell.subject().parcel(), cell.solver(), cell.seed(), cell.budget(), plans != null),
                cell.budget().limit(cell.subject()));
        if (reply instanceof Reply.Abandoned<OneRun.Report> cut) {
            abandoned = cut.reason();
            return;
        }
        OneRun.Report report = reply instanceof Reply.Done<OneRun.Report> done
                ? done.value()
                : new OneRun.Report(
                        Finding.without(Finding.End.FAILED, ((Reply.Failed<OneRun.Report>) reply).reason()), null);
        String document = report.document();
        if (plans != null && document != null) {
            Outputs.write(
                    Comparison.planFile(plans, cell), out -> out.write(document.getBytes(StandardCharsets.UTF_8)));
        }
        findings.put(cell.key(), report.finding());
        if (ledger != null) {
            ledger.add(cell, report.finding());
        }
    }
}
