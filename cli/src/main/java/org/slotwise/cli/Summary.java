package org.slotwise.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.report.Numerals;
import org.slotwise.model.Amounts;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Status;

/** Results and verdicts in a few lines, for people. */
final class Summary {
    private static final int LONGEST_REASON = 2000;
    private static final int LONGEST_OUTLINE = 12;

    /** The metrics that only {@code simulate} prints. */
    private static final List<Map.Entry<String, Pattern>> GROUPS = List.of(
            Map.entry("jobs", Pattern.compile("response_.*|wait.*|fairness|jobs_per_hour")),
            Map.entry("data", Pattern.compile(".*_locality|moved_bytes")),
            Map.entry("use", Pattern.compile("(core|memory)_use|tier_use_.*|wasted_.*")));

    private Summary() {}

    static void metrics(Map<String, Number> metrics, Terminal terminal) {
        GROUPS.stream()
                .filter(group -> !metrics.isEmpty())
                .forEach(group -> terminal.say(Figures.row(
                        group.getKey(), list(metrics, group.getValue().asMatchPredicate()))));
    }

    static void of(Result<?> result, Terminal terminal) {
        terminal.say(Figures.row("status", result.status().key()));
        result.value()
                .ifPresent(value ->
                        terminal.say(Figures.row(result.objective(), Numerals.withUnit(result.objective(), value))));
        result.bound()
                .ifPresent(bound -> terminal.say(Figures.row(
                        "bound",
                        Numerals.withUnit(result.objective(), bound)
                                + result.value()
                                        .map(value ->
                                                " (gap " + Figures.gap(value.doubleValue(), bound.doubleValue()) + ")")
                                        .orElse(""))));
        details(result.answer().reason(), result.objective(), result.metrics(), terminal);
        for (Answer.Point<?> point : result.front()) {
            terminal.say(Figures.row(
                    point.equals(result.front().get(0)) ? "front" : "",
                    list(
                            point.metrics(),
                            metric -> Arrays.stream(Objective.values())
                                    .anyMatch(objective -> objective.key().equals(metric)))));
        }
        terminal.say(Figures.row(
                "solver",
                result.solver() + ", "
                        + Figures.of(Amounts.thousandths(result.time().toMillis())) + " s, seed " + result.seed()));
    }

    static void of(Problem<?> problem, Verdict verdict, Terminal terminal) {
        if (verdict instanceof Verdict.Valid valid) {
            terminal.say(Figures.row("status", (valid.lateness() == null ? Status.FEASIBLE : Status.LATE).key()));
            terminal.say(
                    Figures.row(problem.objectiveName(), Numerals.withUnit(problem.objectiveName(), valid.value())));
            details(valid.lateness(), problem.objectiveName(), valid.metrics(), terminal);
        } else if (verdict instanceof Verdict.Violated violated) {
            terminal.say(Figures.row(
                    "status",
                    Status.INFEASIBLE.key() + ": "
                            + Amounts.count(violated.violations().size(), "violation")));
            violated.violations().forEach(violation -> terminal.say("  " + violation.message()));
        }
    }

    static void outline(Stream<String> lines, Terminal terminal) {
        List<String> first = lines.limit(LONGEST_OUTLINE + 1).toList();
        for (int i = 0; i < first.size(); i++) {
            terminal.say(Figures.row(
                    i == 0 ? "solution" : "",
                    i < LONGEST_OUTLINE ? first.get(i) : "... (--json and -o have all of it)"));
        }
    }

    private static void details(
            @Nullable String reason, String objective, Map<String, Number> metrics, Terminal terminal) {
        if (reason != null) {
            terminal.say(Figures.row(
                    "reason",
                    reason.length() <= LONGEST_REASON
                            ? reason
                            // A conflict's cause comes after its jobs.
                            : reason.substring(0, LONGEST_REASON / 2) + " ... "
                                    + reason.substring(reason.length() - LONGEST_REASON / 2)
                                    + " (--json has all of it)"));
        }
        String others = list(
                metrics,
                metric -> !metric.equals(objective)
                        && GROUPS.stream()
                                .noneMatch(group ->
                                        group.getValue().matcher(metric).matches()));
        if (!others.isEmpty()) {
            terminal.say(Figures.row("also", others));
        }
    }

    private static String list(Map<String, Number> metrics, Predicate<String> wanted) {
        return metrics.entrySet().stream()
                .filter(metric -> wanted.test(metric.getKey()))
                .map(metric ->
                        Numerals.label(metric.getKey()) + " " + Numerals.withUnit(metric.getKey(), metric.getValue()))
                .collect(Collectors.joining(", "));
    }
}
