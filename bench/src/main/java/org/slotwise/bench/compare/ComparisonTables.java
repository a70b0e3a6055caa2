package org.slotwise.bench.compare;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.FormatVersion;

/** A comparison as tables of text, one for each problem, and as a document. */
public final class ComparisonTables {
    public static final String LEGEND =
            "Gaps are to the best value known or found, over the runs that were on time; late and no plan count the rest."
                    + " p tests against the first row (sign test, Holm's correction).";
    public static final String INSTANCE_LEGEND =
            "Mean gaps to the best value known or found. * marks a proof in every run.";

    private ComparisonTables() {}

    public static List<List<List<String>>> bySolver(Comparison comparison) {
        return Comparison.groups(comparison.standings(), Standing::problem).stream()
                .map(standings -> {
                    Standing leader = standings.get(0);
                    Map<String, String> tests = comparison.duels().stream()
                            .filter(duel -> duel.problem().equals(leader.problem())
                                    && duel.first().equals(leader.solver()))
                            .collect(Collectors.toMap(
                                    Duel::second, duel -> String.format(Locale.ROOT, "%.2g", duel.adjusted())));
                    return Stream.concat(
                                    Stream.of(List.of(
                                            leader.problem(),
                                            "runs",
                                            "late",
                                            "no plan",
                                            "mean gap",
                                            "worst gap",
                                            "to bound",
                                            "wins",
                                            "proofs",
                                            "seconds",
                                            "p")),
                                    standings.stream()
                                            .map(one -> List.of(
                                                    one.solver(),
                                                    "" + one.runs(),
                                                    "" + one.late(),
                                                    "" + one.missing(),
                                                    percent(one.meanGap()),
                                                    percent(one.worstGap()),
                                                    percent(one.meanGapToBound()),
                                                    "" + one.wins(),
                                                    "" + one.proofs(),
                                                    one.meanSeconds() == null
                                                            ? "-"
                                                            : String.format(Locale.ROOT, "%.3f", one.meanSeconds()),
                                                    tests.getOrDefault(one.solver(), "-"))))
                            .toList();
                })
                .toList();
    }

    /** Instances that differ only after a {@code #} share a line. */
    public static List<List<List<String>>> byInstance(Comparison comparison) {
        Function<Row, String> stem = row -> row.cell().subject().name().replaceFirst("#[^@+]*", "");
        return Comparison.groups(comparison.rows(), row -> row.cell().subject().kind()).stream()
                .map(rows -> {
                    List<String> solvers = rows.stream()
                            .map(row -> row.cell().solver())
                            .distinct()
                            .toList();
                    return Stream.concat(
                                    Stream.of(Stream.concat(
                                                    Stream.of(rows.get(0)
                                                            .cell()
                                                            .subject()
                                                            .kind()),
                                                    solvers.stream())
                                            .toList()),
                                    Comparison.groups(rows, stem).stream()
                                            .map(line -> Stream.concat(
                                                            Stream.of(stem.apply(line.get(0))),
                                                            solvers.stream()
                                                                    .map(solver -> cell(line.stream()
                                                                            .filter(row -> row.cell()
                                                                                    .solver()
                                                                                    .equals(solver))
                                                                            .toList())))
                                                    .toList()))
                            .toList();
                })
                .toList();
    }

    private static String cell(List<Row> rows) {
        if (rows.isEmpty()) {
            return "-";
        }
        Standing standing = Standing.of(rows);
        return Stream.of(
                                standing.meanGap() == null ? "" : percent(standing.meanGap()),
                                standing.late() == 0 ? "" : standing.late() + " late",
                                standing.missing() == 0 ? "" : standing.missing() + " no plan")
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", "))
                + (standing.proofs() == standing.runs() ? "*" : "");
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "-" : String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }

    public static Entries document(Comparison comparison) {
        return new Entries()
                .put("format", FormatVersion.CURRENT)
                .put("unfinished", comparison.unfinished())
                .put(
                        "solvers",
                        comparison.standings().stream()
                                .map(one -> new Entries()
                                        .put("problem", one.problem())
                                        .put("solver", one.solver())
                                        .put("runs", one.runs())
                                        .put("late", one.late())
                                        .put("no_plan", one.missing())
                                        .put("wins", one.wins())
                                        .put("proofs", one.proofs())
                                        .put("mean_gap", Ledger.rounded(one.meanGap()))
                                        .put("worst_gap", Ledger.rounded(one.worstGap()))
                                        .put("mean_gap_to_bound", Ledger.rounded(one.meanGapToBound()))
                                        .put("mean_seconds", Ledger.rounded(one.meanSeconds()))))
                .put(
                        "tests",
                        comparison.duels().stream()
                                .map(duel -> new Entries()
                                        .put("problem", duel.problem())
                                        .put("first", duel.first())
                                        .put("second", duel.second())
                                        .put("won", duel.won())
                                        .put("lost", duel.lost())
                                        .put("p", duel.p())
                                        .put("p_adjusted", duel.adjusted())))
                .put("rows", comparison.rows().stream().map(Ledger::entries));
    }
}
