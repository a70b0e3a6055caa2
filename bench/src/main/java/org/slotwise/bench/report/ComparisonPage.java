package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.compare.Cell;
import org.slotwise.bench.compare.Comparison;
import org.slotwise.bench.compare.ComparisonTables;
import org.slotwise.bench.compare.Finding;
import org.slotwise.bench.compare.Row;
import org.slotwise.bench.compare.Standing;
import org.slotwise.bench.compare.Subject;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.model.Amounts;

/** The page of an experiment: for each problem, who wins, by how much, how soon, and what the plans look like. */
public final class ComparisonPage {
    /** A logarithmic axis has no room for 0. */
    private static final double LEAST_SECONDS = 0.001;

    private final Comparison comparison;
    private final List<Standing> standings;
    private final List<Row> rows;
    private final String suffix;

    private ComparisonPage(Comparison comparison, String problem, boolean alone) {
        this.comparison = comparison;
        standings = comparison.standings().stream()
                .filter(standing -> standing.problem().equals(problem))
                .toList();
        rows = comparison.rows().stream()
                .filter(row -> row.cell().subject().kind().equals(problem))
                .toList();
        suffix = alone ? "" : ": " + problem;
    }

    public static Page of(Comparison comparison) {
        List<String> problems = comparison.standings().stream()
                .map(Standing::problem)
                .distinct()
                .toList();
        List<List<List<String>>> bySolver = ComparisonTables.bySolver(comparison);
        List<List<List<String>>> byInstance = ComparisonTables.byInstance(comparison);
        List<Section> sections = new ArrayList<>();
        List<Standing> leaders = new ArrayList<>();
        for (int problem = 0; problem < problems.size(); problem++) {
            ComparisonPage part = new ComparisonPage(comparison, problems.get(problem), problems.size() == 1);
            leaders.add(part.standings.get(0));
            sections.add(Section.wide(
                    "Ranking" + part.suffix, ComparisonTables.LEGEND, Listing.ofText(bySolver.get(problem))));
            sections.addAll(part.charts());
            sections.add(Section.wide(
                    "Instances" + part.suffix,
                    ComparisonTables.INSTANCE_LEGEND,
                    Listing.ofText(byInstance.get(problem))));
        }
        List<Row> rows = comparison.rows();
        sections.add(Section.wide("Runs", "Every plan was put to the checker.", runs(rows)));
        List<Page.Figure> figures = List.of(
                count(
                        "instances",
                        rows.stream().map(row -> row.cell().subject().name()).distinct()),
                count("solvers", rows.stream().map(row -> row.cell().solver()).distinct()),
                count("runs", rows.stream()),
                count(
                        "late or without a plan",
                        rows.stream().filter(row -> !row.finding().end().isOnTime())));
        String subject = "Comparison"
                + rows.stream()
                        .map(row -> " · " + row.finding().machine())
                        .distinct()
                        .collect(Collectors.joining());
        String headline = verdict(leaders) + "."
                + (comparison.unfinished() == 0
                        ? ""
                        : " It was stopped with " + Amounts.count(comparison.unfinished(), "run") + " left.");
        return new Page(subject, headline, null, figures, sections);
    }

    private static Page.Figure count(String label, Stream<?> things) {
        return new Page.Figure(label, String.valueOf(things.count()));
    }

    /** From the first solver of each problem. */
    private static String verdict(List<Standing> leaders) {
        Map<String, List<String>> led = leaders.stream()
                .filter(first -> first.meanGap() != null)
                .collect(Collectors.groupingBy(
                        Standing::solver,
                        LinkedHashMap::new,
                        Collectors.mapping(Standing::problem, Collectors.toList())));
        if (led.isEmpty()) {
            return "No run gave a plan that is on time";
        }
        String ranks = led.entrySet().stream()
                .map(solver ->
                        solver.getKey() + " ranks first on " + String.join(", ", solver.getValue()) + " problems")
                .collect(Collectors.joining("; "));
        Standing first = leaders.get(0);
        return leaders.size() > 1
                ? ranks
                : ranks + ", best or tied in " + first.wins() + " of " + Amounts.count(first.runs(), "run");
    }

    /** Every chart lists the solvers by rank, so each keeps its colour. */
    private List<Section> charts() {
        Plot.Axis seconds = new Plot.Axis("search time (seconds)", Plot.Range.LOGARITHMIC);
        Plot.Axis gap = new Plot.Axis("gap to the best (%)", Plot.Range.FROM_ZERO);
        List<Row> telling = tellingRuns();
        Subject subject = telling.get(0).cell().subject();
        Plot gapAndTime = new Plot(seconds, gap);
        Plot profiles = new Plot(gap, new Plot.Axis("runs within that gap (%)", Plot.Range.PERCENT));
        Plot convergence =
                new Plot(seconds, new Plot.Axis(subject.loaded().problem().objectiveName(), Plot.Range.FITTED));
        Map<String, double[]> gaps = new LinkedHashMap<>();
        double widest = Math.max(1, 1.05 * gaps(rows).max().orElse(0));
        for (Standing standing : standings) {
            String solver = standing.solver();
            List<Row> own = rows.stream()
                    .filter(row -> row.cell().solver().equals(solver))
                    .toList();
            double[] sorted = gaps(own).sorted().toArray();
            gaps.put(solver, sorted);
            gapAndTime.add(solver, Plot.Style.DOTS, own.stream().flatMap(ComparisonPage::gapAndTime));
            profiles.add(solver, Plot.Style.STEPS, profile(sorted, own.size(), widest));
            convergence.add(
                    solver,
                    Plot.Style.MARKED_STEPS,
                    telling.stream()
                            .filter(row -> row.cell().solver().equals(solver))
                            .flatMap(row -> steps(row.finding())));
        }
        List<Section> sections = new ArrayList<>(List.of(
                Section.half(
                        "Gap against time" + suffix,
                        "Each run whose plan is on time. Lower and further left is better.",
                        gapAndTime),
                Section.half(
                        "Performance profiles" + suffix,
                        "Higher is better. A late or missing plan is within no gap.",
                        profiles),
                Section.half(
                        "Spread of the gaps" + suffix,
                        "Quartiles and extremes of the runs that were on time.",
                        new Boxes(gap.name(), gaps)),
                Section.half(
                        "Convergence" + suffix,
                        "On " + subject.name() + " with seed "
                                + telling.get(0).cell().seed() + ", where the gap is widest.",
                        convergence)));
        sections.addAll(sideBySide(subject.loaded(), telling));
        return sections;
    }

    /** In percent. */
    private static DoubleStream gaps(List<Row> rows) {
        return rows.stream().flatMap(row -> Stream.ofNullable(row.gapToBest())).mapToDouble(gap -> 100 * gap);
    }

    private static Stream<Plot.Point> gapAndTime(Row row) {
        BigDecimal seconds = row.finding().seconds();
        Double gap = row.gapToBest();
        return seconds == null || gap == null
                ? Stream.empty()
                : Stream.of(new Plot.Point(
                        logarithmic(seconds),
                        100 * gap,
                        row.cell().subject().name() + ", seed " + row.cell().seed()));
    }

    private static Stream<Plot.Point> profile(double[] sortedGaps, int runs, double widest) {
        return DoubleStream.concat(DoubleStream.of(0, widest), Arrays.stream(sortedGaps))
                .distinct()
                .sorted()
                .mapToObj(limit -> new Plot.Point(
                        limit,
                        100.0
                                * Arrays.stream(sortedGaps)
                                        .filter(gap -> gap <= limit)
                                        .count()
                                / runs));
    }

    private static Stream<Plot.Point> steps(Finding finding) {
        Stream<Plot.Point> end = finding.onTimeValue().stream()
                .flatMap(value -> Stream.ofNullable(finding.seconds())
                        .map(seconds -> new Plot.Point(logarithmic(seconds), value.doubleValue())));
        return Stream.concat(
                finding.trace().stream()
                        .filter(step -> !step.late())
                        .map(step -> new Plot.Point(logarithmic(step.seconds()), step.value())),
                end);
    }

    private static double logarithmic(BigDecimal seconds) {
        return Math.max(LEAST_SECONDS, seconds.doubleValue());
    }

    /** The runs on the instance and seed of the widest gap, the best first. */
    private List<Row> tellingRuns() {
        Cell widest = Collections.max(
                        rows, Comparator.comparingDouble(row -> Objects.requireNonNullElse(row.gapToBest(), -1.0)))
                .cell();
        return rows.stream()
                .filter(row ->
                        row.cell().subject().name().equals(widest.subject().name())
                                && row.cell().seed() == widest.seed())
                .sorted(Comparator.comparingDouble(
                        row -> Objects.requireNonNullElse(row.gapToBest(), Double.MAX_VALUE)))
                .toList();
    }

    /** The best and the worst of those runs whose plans were kept. */
    private <S> List<Section> sideBySide(Loaded<S> loaded, List<Row> runs) {
        List<Row> kept =
                runs.stream().filter(row -> comparison.plan(row).isPresent()).toList();
        if (kept.size() < 2) {
            return List.of();
        }
        List<Row> pair = List.of(kept.get(0), kept.get(kept.size() - 1));
        List<View> views = pair.stream()
                .map(row -> Pictures.of(
                        loaded.problem(),
                        ResultDocument.readSolution(comparison.plan(row).orElseThrow(), loaded.codec()),
                        List.of()))
                .map(sections -> sections.get(0).view())
                .toList();
        if (views.get(0) instanceof Strips best && views.get(1) instanceof Strips worst) {
            Strips.shareAxis(best, worst);
        }
        return IntStream.range(0, pair.size())
                .mapToObj(side -> {
                    Row row = pair.get(side);
                    String value = loaded.problem().objectiveName() + " "
                            + Numerals.of(Objects.requireNonNull(row.finding().value()));
                    return Section.half(
                            "Plan of " + row.cell().solver(),
                            row.cell().subject().name() + ": "
                                    + row.finding().end().key() + ", " + value + ".",
                            views.get(side));
                })
                .toList();
    }

    private static Listing runs(List<Row> rows) {
        Function<@Nullable Double, Listing.@Nullable Cell> percent =
                gap -> gap == null ? null : new Listing.Cell(gap, Numerals.gap(gap));
        Listing table = new Listing(
                "instance",
                "solver",
                "seed",
                "status",
                "value",
                "gap to best",
                "gap to bound",
                "seconds",
                "to first",
                "to best",
                "reason");
        for (Row row : rows) {
            Finding finding = row.finding();
            table.add(
                    row.cell().subject().name(),
                    row.cell().solver(),
                    row.cell().seed(),
                    finding.end().key(),
                    finding.value(),
                    percent.apply(row.gapToBest()),
                    percent.apply(row.gapToBound()),
                    finding.seconds(),
                    finding.secondsToFirst().orElse(null),
                    finding.secondsToBest().orElse(null),
                    finding.reason());
        }
        return table;
    }
}
