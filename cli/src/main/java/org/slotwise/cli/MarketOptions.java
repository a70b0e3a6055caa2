package org.slotwise.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.estimate.PriceTimetable;
import org.slotwise.bench.estimate.Study;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Preparation;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.cluster.PriceList;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.simulator.Schedulers;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what is to be sized, and from which servers. */
final class MarketOptions {
    @Option(
            names = "--prices",
            paramLabel = "FILE.csv",
            description = "A price list, with a row for each type of server.")
    private @Nullable Path prices;

    @Option(
            names = "--assume",
            paramLabel = "PROFILE",
            description = "The rental profile that says what the price list does not (default: cloud).")
    private String rental = PriceList.USUAL_RENTAL;

    @Option(
            names = "--deadline",
            paramLabel = "TIME",
            description = "For the jobs that have none, on the scenario's clock.")
    private @Nullable String deadline;

    @Option(names = "--within", paramLabel = "TIME", description = "The same, counted from each job's release.")
    private @Nullable String within;

    @Option(names = "--growth", paramLabel = "SHARE", description = "Size for so much more work and data, as in 30%%.")
    private @Nullable String growth;

    @Option(
            names = "--budget",
            paramLabel = "MONEY",
            description = "Find the earliest finish for so much an hour; for cresp, so much in all.")
    private @Nullable String budget;

    @Option(
            names = "--scale",
            paramLabel = "FACTOR",
            description = "scaling: how many times the largest input to predict (default: 2).")
    private double scale = 2;

    @Option(
            names = "--hourly",
            paramLabel = "FILE.csv",
            description = "price-timetable: a column hour, and one of prices for each server type.")
    private @Nullable Path hourly;

    @Mixin
    private ProblemOptions problem = new ProblemOptions();

    Market market(Terminal terminal) {
        ReadOptions options = problem.readOptions(terminal);
        Scenario scenario = problem.scenario(options);
        Market market = prices == null
                ? Market.of(scenario)
                : Market.of(
                        scenario,
                        PriceList.read(
                                prices,
                                scenario.cluster().defaultTier().orElse("disk"),
                                rental,
                                options.history().profiles()));
        market = Preparation.withDeadlines(
                market,
                Subcommand.option("--deadline", deadline, Units::deadline, Limits.NONE),
                Subcommand.option("--within", within, Units::deadline, Limits.NONE));
        market = problem.givesTaskMemory()
                ? Preparation.withMemory(market, options.history().bytes().memory())
                : market;
        return Preparation.grown(market, DisturbanceOptions.share("--growth", growth));
    }

    Optional<BigDecimal> budget() {
        return Optional.ofNullable(budget)
                .map(text -> InputException.within("--budget", () -> Limits.nonNegative(Units.decimal(text), "it")));
    }

    Study study(Market market) {
        if (!(scale > 0)) {
            throw new InputException("--scale is " + scale + "; it must be more than 0");
        }
        return new Study(
                market,
                Schedulers.of(market.workload()),
                scale,
                budget().orElse(null),
                hourly == null ? Map.of() : PriceTimetable.read(hourly));
    }

    List<Path> inputs() {
        return Stream.of(problem.inputs().stream(), Stream.ofNullable(prices), Stream.ofNullable(hourly))
                .flatMap(paths -> paths)
                .toList();
    }
}
