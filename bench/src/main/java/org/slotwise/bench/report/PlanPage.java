package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.Violation;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Status;
import org.slotwise.simulator.Distribution;

/** The page of one solution: a solver's, a simulation's, or one that was only checked. */
public final class PlanPage {
    private static final int MOST_STEPS = 1000;
    private static final int LONGEST_REASON = 240;
    private static final List<String> KEY_METRICS = List.of("makespan", "response", "core_use", "node_locality");

    private PlanPage() {}

    /** The {@code trace} is what the search reported on its way, and may be empty. */
    public static <S> Page of(String name, Problem<S> problem, Result<S> result, List<Progress> trace) {
        List<Page.Figure> figures = new ArrayList<>();
        result.value().ifPresent(value -> figures.add(figure(problem, result.objective(), value)));
        result.bound().ifPresent(bound -> {
            figures.add(new Page.Figure("proven bound", amount(problem, result.objective(), bound)));
            result.value()
                    .ifPresent(value -> figures.add(
                            new Page.Figure("gap", Numerals.gap(value.doubleValue(), bound.doubleValue()))));
        });
        figures.addAll(keyFigures(problem, result.metrics()));
        List<Section> sections = new ArrayList<>(whole(result.answer().reason()));
        result.solution().ifPresent(solution -> sections.addAll(Pictures.of(problem, solution, List.of())));
        if (problem instanceof ClusterProblem cluster && !result.front().isEmpty()) {
            cluster.secondObjective().ifPresent(second -> sections.add(front(result, second.key())));
        }
        if (!trace.isEmpty()) {
            sections.add(Section.half(
                    "Search", "The best value and the proven bound, as the search went on.", search(result, trace)));
        }
        sections.addAll(metrics(problem, result.metrics()));
        String subject = subject(name, problem) + " · " + result.solver() + ", "
                + Numerals.span(result.time().toMillis()) + ", seed " + result.seed();
        return new Page(subject, headline(problem, result), result.status(), figures, sections);
    }

    /** What the checker says of anyone's solution. */
    public static <S> Page of(String name, Problem<S> problem, S solution, Verdict verdict) {
        if (verdict instanceof Verdict.Valid valid) {
            String lateness = valid.lateness();
            List<Page.Figure> figures = Stream.concat(
                            Stream.of(figure(problem, problem.objectiveName(), valid.value())),
                            keyFigures(problem, valid.metrics()).stream())
                    .toList();
            String headline = lateness == null
                    ? "The plan keeps every rule: " + worth(problem, valid.value()) + "."
                    : late(lateness);
            return new Page(
                            subject(name, problem),
                            headline,
                            lateness == null ? Status.FEASIBLE : Status.LATE,
                            figures,
                            whole(lateness))
                    .with(Pictures.of(problem, solution, List.of()))
                    .with(metrics(problem, valid.metrics()));
        }
        List<Violation> violations = ((Verdict.Violated) verdict).violations();
        Listing table = new Listing("rule", "violation");
        violations.forEach(violation -> table.add(violation.facts().get("rule"), violation.message()));
        return new Page(
                        subject(name, problem),
                        "The plan is not valid: it has " + Amounts.count(violations.size(), "violation") + ".",
                        Status.INFEASIBLE,
                        List.of(),
                        List.of(Section.wide("Violations", "", table)))
                .with(Pictures.of(problem, solution, violations));
    }

    /** The sections on many disturbed runs. */
    public static List<Section> spread(Distribution spread) {
        Listing times = new Listing("statistic", "makespan", "response");
        spread.makespan()
                .forEach((statistic, makespan) -> times.add(
                        statistic,
                        cell(makespan, 1, " s"),
                        cell(Objects.requireNonNull(spread.response().get(statistic)), 1, " s")));
        Section first = Section.wide(
                "Over " + Amounts.count(spread.runs(), "run"),
                "The charts show the first run. Brackets hold 95% intervals."
                        + (spread.stuck() > 0
                                ? " Left out: " + Amounts.count(spread.stuck(), "run") + " that could not go on."
                                : ""),
                times);
        Listing chances = new Listing("job", "on time");
        spread.deadlines().forEach((job, chance) -> chances.add(job, cell(chance, 100, "%")));
        return spread.deadlines().isEmpty()
                ? List.of(first)
                : List.of(
                        first,
                        Section.wide(
                                "Deadlines over all runs",
                                "All jobs are on time in " + Numerals.of(spread.onTime(), 100, "%") + " of the runs.",
                                chances));
    }

    private static Listing.Cell cell(Distribution.Estimate estimate, double scale, String unit) {
        return new Listing.Cell(estimate.value(), Numerals.of(estimate, scale, unit));
    }

    private static String subject(String name, Problem<?> problem) {
        return name + " · " + problem.describe();
    }

    private static <S> String headline(Problem<S> problem, Result<S> result) {
        if (result.answer() instanceof Answer.Solved<S> solved) {
            return solved.status() == Status.OPTIMAL
                    ? "The plan is optimal: " + worth(problem, solved.value()) + "."
                    : "The plan has " + worth(problem, solved.value()) + "; none can do better than "
                            + inProse(problem, solved.bound()) + ".";
        }
        String reason = Objects.requireNonNull(result.answer().reason());
        return switch (result.status()) {
            case LATE -> late(reason);
            case INFEASIBLE -> "No plan exists: " + brief(reason);
            default -> "No plan was found: " + brief(reason);
        };
    }

    private static String late(String reason) {
        return "The plan is valid, but " + brief(reason);
    }

    private static String brief(String reason) {
        return reason.length() <= LONGEST_REASON ? reason + "." : reason.substring(0, LONGEST_REASON) + "…";
    }

    /** A section for a reason that the headline cuts short. */
    private static List<Section> whole(@Nullable String reason) {
        if (reason == null || reason.length() <= LONGEST_REASON) {
            return List.of();
        }
        Listing table = new Listing("reason");
        table.add(reason);
        return List.of(Section.wide("In full", "", table));
    }

    private static String worth(Problem<?> problem, BigDecimal value) {
        return problem.objectiveName() + " " + inProse(problem, value);
    }

    private static String inProse(Problem<?> problem, BigDecimal value) {
        return problem instanceof ClusterProblem
                ? Numerals.inProse(problem.objectiveName(), value)
                : Numerals.of(value);
    }

    /** Only a cluster's times are known to be seconds. */
    private static String amount(Problem<?> problem, String metric, Number value) {
        return problem instanceof ClusterProblem ? Numerals.withUnit(metric, value) : Numerals.of(value);
    }

    private static Page.Figure figure(Problem<?> problem, String metric, Number value) {
        return new Page.Figure(Numerals.label(metric), amount(problem, metric, value));
    }

    private static List<Page.Figure> keyFigures(Problem<?> problem, Map<String, Number> metrics) {
        return metrics.entrySet().stream()
                .filter(metric -> KEY_METRICS.contains(metric.getKey())
                        && !metric.getKey().equals(problem.objectiveName()))
                .map(metric -> figure(problem, metric.getKey(), metric.getValue()))
                .toList();
    }

    private static List<Section> metrics(Problem<?> problem, Map<String, Number> metrics) {
        Listing table = new Listing("metric", "value");
        metrics.forEach((metric, value) ->
                table.add(Numerals.label(metric), new Listing.Cell(value, amount(problem, metric, value))));
        return metrics.isEmpty() ? List.of() : List.of(Section.half("Metrics", "As the checker computes them.", table));
    }

    private static Section front(Result<?> result, String second) {
        Plot plot = new Plot(
                        new Plot.Axis(result.objective(), Plot.Range.FITTED), new Plot.Axis(second, Plot.Range.FITTED))
                .add(
                        "plans",
                        Plot.Style.MARKED_STEPS,
                        result.front().stream()
                                .map(point -> new Plot.Point(
                                        point.value().doubleValue(),
                                        Objects.requireNonNull(point.metrics().get(second))
                                                .doubleValue()))
                                .sorted(Comparator.comparingDouble(Plot.Point::x)));
        return Section.wide("Trade-off", "No plan that was found beats one of these in both objectives.", plot);
    }

    private static Plot search(Result<?> result, List<Progress> trace) {
        Progress last = trace.get(trace.size() - 1);
        Progress end = new Progress(
                Collections.max(List.of(result.time(), last.elapsed())),
                result.value().map(BigDecimal::doubleValue).orElse(last.value()),
                result.bound().map(BigDecimal::doubleValue).orElse(last.bound()),
                result.status() == Status.LATE);
        int stride = 1 + trace.size() / MOST_STEPS;
        List<Progress> steps = Stream.concat(
                        IntStream.range(0, trace.size())
                                .filter(step -> step % stride == 0)
                                .mapToObj(trace::get),
                        Stream.of(end))
                .toList();
        return new Plot(
                        new Plot.Axis("search time (seconds)", Plot.Range.FROM_ZERO),
                        new Plot.Axis(result.objective(), Plot.Range.FITTED))
                .add(
                        "value",
                        Plot.Style.STEPS,
                        steps.stream()
                                .filter(step -> !step.late())
                                .map(step -> new Plot.Point(seconds(step.elapsed()), step.value())))
                .add(
                        "bound",
                        Plot.Style.DASHED_STEPS,
                        steps.stream()
                                .filter(step -> step.bound() != 0 || end.bound() == 0)
                                .map(step -> new Plot.Point(seconds(step.elapsed()), step.bound())))
                .add(
                        "late plans",
                        Plot.Style.DOTS,
                        steps.stream()
                                .filter(Progress::late)
                                .map(step -> new Plot.Point(seconds(step.elapsed()), step.value())));
    }

    private static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
