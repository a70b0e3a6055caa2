package org.slotwise.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.estimate.Estimator;
import org.slotwise.bench.report.SizingPage;
import org.slotwise.bench.size.Counts;
import org.slotwise.bench.size.Headroom;
import org.slotwise.bench.size.Market;
import org.slotwise.bench.size.Preparation;
import org.slotwise.bench.size.Sizer;
import org.slotwise.bench.size.Sizing;
import org.slotwise.bench.size.SizingDocument;
import org.slotwise.bench.size.Trial;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Schedulers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise size}. */
@Command(
        name = "size",
        description = "Finds the cheapest fleet that meets the deadlines, with a witness plan and why less fails.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SizeCommand extends Subcommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(20);

    @Option(
            names = "--solver",
            completionCandidates = Candidates.OfSolvers.class,
            paramLabel = "SOLVER",
            description = "Size for this solver alone (default: the cluster's scheduler, with auto beside it).")
    private @Nullable String solver;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "Take the fleet from a formula, and simulate it; see 'list methods'.")
    private @Nullable String method;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Try the candidates on that Spark master; start this command with spark-submit.")
    private @Nullable String spark;

    @Option(
            names = "--lose",
            paramLabel = "N|rack",
            description = "The fleet must do without any N nodes, or any one rack.")
    private String lose = "0";

    @Option(
            names = "--noise",
            paramLabel = "SHARE",
            description = "It must do when tasks take so much longer on average, as in 20%%.")
    private @Nullable String noise;

    @Option(
            names = "--confidence",
            paramLabel = "SHARE",
            description = "How often it must then meet all deadlines (default: 95%%).")
    private String confidence = "95%";

    @Option(
            names = "--frontier",
            description = "Also give the curve of cost against the time at which all jobs are done.")
    private boolean frontier;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "SIZED.json",
            description = "Write the scenario with the fleet's counts and its replicas.")
    private @Nullable Path output;

    @Option(
            names = "--witness",
            paramLabel = "PLAN.json",
            description = "Write the result, with a plan that 'check' accepts against that scenario.")
    private @Nullable Path witness;

    @Mixin
    private BudgetOptions budget;

    @Mixin
    private PageOption page;

    @Mixin
    private MarketOptions options;

    @Override
    public Integer call() {
        Settings settings = budget.settings(DEFAULT_TIME);
        page.requireWritable(options.inputs(), output, witness);
        boolean rack = lose.equalsIgnoreCase("rack");
        Headroom headroom = new Headroom(
                rack ? 0 : option("--lose", lose, Units::count, 0),
                rack,
                DisturbanceOptions.share("--noise", noise),
                DisturbanceOptions.share("--confidence", confidence));
        Market market = options.market(terminal());
        String used = solver != null ? solver : Schedulers.of(market.workload()).name();
        terminal().onInterrupt().accept(settings.stop()::raise);
        Meter clock = Meter.start(settings);
        Sizing sizing;
        List<Trial> curve;
        try (Workforce workforce = spark == null ? null : Workforce.onSpark(spark, 1);
                SearchBar bar = new SearchBar(terminal(), settings.time())) {
            Sizer sizer = new Sizer(market, used, headroom, settings.withListener(bar), workforce);
            boolean due = market.workload().jobs().stream().anyMatch(job -> job.deadline() != Limits.NONE);
            curve = frontier && !due ? sizer.frontier() : List.of();
            sizing = method != null
                    ? byMethod(sizer, market, method)
                    : options.budget().map(sizer::fastest).orElse(null);
            sizing = sizing != null
                    ? sizing
                    : curve.isEmpty()
                            ? sizer.cheapest(solver == null)
                            : sizer.given(curve.get(curve.size() - 1).fleet(), "the fastest fleet of the frontier");
            curve = (frontier && due) || (page.isWanted() && curve.isEmpty()) ? sizer.frontier() : curve;
        }
        publish(market, sizing, used, settings, clock.elapsed(), frontier ? curve : List.of());
        draw(market, sizing, used, headroom, curve);
        return Exit.of(sizing.status());
    }

    private void draw(Market market, Sizing sizing, String used, Headroom headroom, List<Trial> curve) {
        page.write(() -> SizingPage.of(PageOption.nameOf(options.inputs()), market, sizing, used, headroom, curve));
    }

    private Sizing byMethod(Sizer sizer, Market market, String name) {
        Counts fleet =
                Estimator.named(name).apply(options.study(market)).fleet().get();
        if (fleet == null || fleet.total() == 0) {
            throw new InputException("by " + name
                    + "'s formula no fleet meets the deadlines, or there are none; give a later --deadline");
        }
        return sizer.given(market.atLeastOwned(fleet), name + "'s formula");
    }

    private void publish(
            Market market, Sizing sizing, String used, Settings settings, Duration time, List<Trial> curve) {
        Supplier<Entries> document = () -> SizingDocument.of(market, sizing, used, settings, time, curve);
        Sizing.Choice choice = sizing.choice();
        if (output != null && choice != null) {
            ScenarioWriter.write(Preparation.withReplicas(choice.witness().instance()), output);
        }
        if (witness != null) {
            Outputs.write(witness, out -> Json.write(document.get(), out));
        }
        if (json) {
            Json.write(document.get(), terminal().out());
        } else {
            SizingSummary.print(market, sizing, used, curve, terminal());
        }
    }
}
