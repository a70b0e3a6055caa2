package org.slotwise.cli;

import java.util.List;
import java.util.stream.Stream;
import org.slotwise.bench.estimate.Estimator;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise estimate}. */
@Command(
        name = "estimate",
        description = "Gives a formula's estimates of time or size, each beside its simulated result.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EstimateCommand extends Subcommand {
    @Option(names = "--method", paramLabel = "NAME", description = "See 'list methods' (default: aria-bounds).")
    private String method = Estimator.all().get(0).name();

    @Mixin
    private MarketOptions options;

    @Override
    public Integer call() {
        Estimator estimator = Estimator.named(method);
        List<Entries> rows = estimator
                .apply(options.study(options.market(terminal())))
                .rows()
                .get();
        if (json) {
            Json.write(
                    new Entries().put("method", estimator.name()).put("estimates", rows),
                    terminal().out());
        } else {
            (rows.isEmpty()
                            ? Stream.of("By its formula, nothing on offer meets the deadline or the budget.")
                            : TextTable.PLAIN.lines(rows))
                    .forEach(terminal()::say);
        }
        return rows.isEmpty() ? Exit.NO : Exit.ANSWERED;
    }
}
