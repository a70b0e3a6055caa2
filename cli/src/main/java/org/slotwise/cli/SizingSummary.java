package org.slotwise.cli;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Sizing;
import org.slotwise.bench.size.Trial;
import org.slotwise.model.Amounts;

/** A sizing in a few lines, for people. */
final class SizingSummary {
    private SizingSummary() {}

    static void print(Market market, Sizing sizing, String solver, List<Trial> frontier, Terminal terminal) {
        Sizing.Choice choice = sizing.choice();
        terminal.say(Figures.row("status", sizing.status().key() + ": " + sizing.reason()));
        if (choice != null) {
            BigDecimal cost = market.cost(choice.fleet());
            BigDecimal added = market.addedCost(choice.fleet());
            terminal.say(Figures.row("fleet", market.describe(choice.fleet()) + ", under " + solver));
            terminal.say(Figures.row(
                    "price",
                    Figures.of(cost) + " an hour"
                            + (added.compareTo(cost) < 0 ? ", of which " + Figures.of(added) + " is added" : "")
                            + (sizing.bound() == null
                                    ? ""
                                    : "; bound " + Figures.of(sizing.bound()) + " (gap "
                                            + Figures.gap(
                                                    cost.doubleValue(),
                                                    sizing.bound().doubleValue()) + ")")));
            terminal.say(Figures.row(
                    "done at", Figures.of(requireNonNull(choice.metrics().get("makespan"))) + " s"));
        }
        Optional.ofNullable(sizing.chance())
                .ifPresent(chance ->
                        terminal.say(Figures.row("on time", Figures.of(chance, 100, "%") + " of fresh noisy runs")));
        terminal.rows("one fewer", sizing.why().entrySet().stream().map(why -> why.getKey() + ": " + why.getValue()));
        terminal.rows(
                "beside",
                sizing.beside().entrySet().stream()
                        .map(other -> other.getKey() + ": "
                                + market.describe(other.getValue().fleet()) + ", "
                                + Figures.of(market.cost(other.getValue().fleet())) + " an hour"
                                + (other.getValue().passes()
                                        ? ""
                                        : "; fails: " + other.getValue().fault())));
        terminal.rows(
                "frontier",
                frontier.stream()
                        .map(trial -> Figures.of(market.cost(trial.fleet())) + " an hour: "
                                + Figures.of(Amounts.thousandths(trial.makespan())) + " s on "
                                + market.describe(trial.fleet())));
        terminal.rows("notes", market.notes().stream());
    }
}
