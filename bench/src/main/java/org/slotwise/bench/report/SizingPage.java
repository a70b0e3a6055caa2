package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.bench.size.Counts;
import org.slotwise.bench.size.Headroom;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Sizing;
import org.slotwise.bench.size.Trial;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Status;

/** The page of a sizing: what to buy, what less would cost in time, and how much room is left. */
public final class SizingPage {
    private final Market market;
    private final Sizing sizing;

    private SizingPage(Market market, Sizing sizing) {
        this.market = market;
        this.sizing = sizing;
    }

    public static Page of(
            String name, Market market, Sizing sizing, String solver, Headroom headroom, List<Trial> frontier) {
        SizingPage page = new SizingPage(market, sizing);
        Sizing.Choice choice = sizing.choice();
        String subject = name + " · sized for " + solver + " · " + sizing.reason();
        List<Section> sections = new ArrayList<>();
        if (choice != null || !frontier.isEmpty()) {
            sections.add(page.frontier(frontier));
        }
        if (choice == null) {
            return new Page(
                            name + " · sized for " + solver,
                            "No fleet was found: " + sizing.reason() + ".",
                            sizing.status(),
                            List.of(),
                            sections)
                    .with(page.assumptions());
        }
        sections.add(page.bottleneck(choice));
        sections.add(page.headroom(choice, headroom));
        sections.add(page.fleets(choice, frontier));
        return new Page(subject, page.headline(choice), sizing.status(), page.figures(choice), sections)
                .with(new ClusterPictures(choice.witness()).all(List.of()))
                .with(page.assumptions());
    }

    private String headline(Sizing.Choice choice) {
        String fleet =
                market.describe(choice.fleet()) + ", at " + Numerals.of(market.cost(choice.fleet())) + " an hour";
        if (sizing.status() != Status.OPTIMAL && sizing.status() != Status.FEASIBLE) {
            return "A fleet of " + fleet + ", does not do: " + sizing.reason() + ".";
        }
        String deadlines = tightest(choice.witness())
                .map(slack -> slack.millis() < 0
                        ? ", but " + slack.job() + " misses its deadline"
                        : ", and meet their deadlines")
                .orElse("");
        return "Use " + fleet + ": all jobs are done in " + Numerals.span(makespan(choice)) + deadlines + ".";
    }

    private record Slack(String job, long millis) {}

    private static Optional<Slack> tightest(Plan plan) {
        JobGraph jobs = plan.instance().jobs();
        long[] ends = plan.jobEnds();
        return IntStream.range(0, ends.length)
                .filter(job -> jobs.deadline(job) != Limits.NONE)
                .mapToObj(job -> new Slack(jobs.names().get(job), jobs.deadline(job) - ends[job]))
                .min(Comparator.comparingLong(Slack::millis));
    }

    private static long makespan(Sizing.Choice choice) {
        return Math.round(
                1000 * Objects.requireNonNull(choice.metrics().get("makespan")).doubleValue());
    }

    private List<Page.Figure> figures(Sizing.Choice choice) {
        List<Page.Figure> figures = new ArrayList<>();
        BigDecimal cost = market.cost(choice.fleet());
        BigDecimal added = market.addedCost(choice.fleet());
        figures.add(new Page.Figure("price an hour", Numerals.of(cost)));
        if (added.compareTo(cost) < 0) {
            figures.add(new Page.Figure("of which added", Numerals.of(added)));
        }
        Optional.ofNullable(sizing.bound())
                .ifPresent(bound -> figures.add(new Page.Figure("no fleet does for less than", Numerals.of(bound))));
        figures.add(new Page.Figure("nodes", String.valueOf(choice.fleet().total())));
        figures.add(new Page.Figure("all done in", Numerals.span(makespan(choice))));
        return figures;
    }

    private Section frontier(List<Trial> frontier) {
        Sizing.Choice choice = sizing.choice();
        Ruler ruler =
                Ruler.ofTime(choice == null ? frontier.get(frontier.size() - 1).makespan() : makespan(choice));
        BiFunction<Counts, Long, Plot.Point> point = (fleet, makespan) -> new Plot.Point(
                makespan == Limits.NONE ? Double.NaN : makespan / ruler.perTick(),
                market.cost(fleet).doubleValue(),
                market.describe(fleet));
        Plot plot = new Plot(
                        new Plot.Axis(ruler.name() + " until all jobs are done", Plot.Range.FROM_ZERO),
                        new Plot.Axis("price an hour", Plot.Range.FROM_ZERO))
                .add(
                        "frontier",
                        Plot.Style.MARKED_STEPS,
                        frontier.stream()
                                .map(trial -> point.apply(trial.fleet(), trial.makespan()))
                                .sorted(Comparator.comparingDouble(Plot.Point::x)))
                .add(
                        "the answer",
                        Plot.Style.STAR,
                        Stream.ofNullable(choice).map(chosen -> point.apply(chosen.fleet(), makespan(chosen))));
        sizing.beside()
                .forEach((what, trial) -> plot.add(
                        what + (trial.passes() ? "" : " (fails)"),
                        Plot.Style.DOTS,
                        Stream.of(point.apply(trial.fleet(), trial.makespan()))));
        return Section.wide(
                "Cost against deadline",
                frontier.isEmpty()
                        ? "The search found no curve in its time."
                        : "The cheapest fleet that was found for each time by which all jobs must be done.",
                plot);
    }

    private Section bottleneck(Sizing.Choice choice) {
        Listing table = new Listing("with one fewer", "what happens");
        sizing.why().forEach((type, why) -> table.add(type, why));
        String use = Stream.of("core_use", "memory_use")
                .flatMap(metric -> Stream.ofNullable(choice.metrics().get(metric))
                        .map(value -> Numerals.label(metric) + " " + Numerals.withUnit(metric, value)))
                .collect(Collectors.joining(", "));
        return Section.half(
                "Bottleneck",
                (sizing.why().isEmpty() ? "No smaller fleet was examined." : "Why less does not do.")
                        + (use.isEmpty() ? "" : " On the chosen fleet: " + use + "."),
                table);
    }

    private Section headroom(Sizing.Choice choice, Headroom headroom) {
        Listing table = new Listing("margin", "amount");
        tightest(choice.witness())
                .ifPresent(slack -> table.add("least slack, of " + slack.job(), Numerals.span(slack.millis())));
        table.add(
                "loss that it was sized for",
                headroom.rack()
                        ? "any one rack"
                        : headroom.nodes() == 0 ? "none" : "any " + Amounts.count(headroom.nodes(), "node"));
        table.add(
                "noise that it was sized for",
                headroom.noise() == 0
                        ? "none"
                        : Numerals.percent(headroom.noise()) + ", on time in " + Numerals.percent(headroom.confidence())
                                + " of runs");
        Optional.ofNullable(sizing.chance())
                .ifPresent(chance -> table.add("on time in fresh noisy runs", Numerals.of(chance, 100, "%")));
        return Section.half("Headroom", "What can go wrong before a deadline is missed.", table);
    }

    private Section fleets(Sizing.Choice choice, List<Trial> frontier) {
        Listing table = new Listing("role", "fleet", "price an hour", "all done in", "fault");
        table.add(
                "the answer",
                market.describe(choice.fleet()),
                market.cost(choice.fleet()),
                Listing.Cell.time(makespan(choice)),
                null);
        BiConsumer<String, Trial> row = (role, trial) -> table.add(
                role,
                market.describe(trial.fleet()),
                market.cost(trial.fleet()),
                trial.makespan() == Limits.NONE ? null : Listing.Cell.time(trial.makespan()),
                trial.fault());
        sizing.beside().forEach(row);
        frontier.forEach(trial -> row.accept("frontier", trial));
        return Section.wide("Fleets", "", table);
    }

    private List<Section> assumptions() {
        Listing table = new Listing("assumption");
        market.notes().forEach(note -> table.add(note));
        return market.notes().isEmpty() ? List.of() : List.of(Section.wide("Assumptions", "", table));
    }
}
