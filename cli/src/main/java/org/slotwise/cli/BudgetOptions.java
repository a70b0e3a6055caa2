package org.slotwise.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Units;
import org.slotwise.model.solve.Settings;
import picocli.CommandLine.Option;

/** The options that say how long, and on what, a search runs. */
final class BudgetOptions {
    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "How long to search (default: 10s; for size, 20s). Ctrl-C stops early, with the best so far.")
    private @Nullable String time;

    @Option(
            names = "--effort",
            paramLabel = "N",
            description =
                    "Search for N counted steps a thread instead, so that the result repeats exactly. A million take about a second; for size, a step is one plan.")
    private @Nullable String effort;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the search (default: 1).")
    private long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
    private @Nullable Integer threads;

    Settings settings(Duration usual) {
        Settings settings = settings(time, effort, usual).withSeed(seed);
        return threads == null ? settings : settings.withThreads(threads);
    }

    static Settings settings(@Nullable String time, @Nullable String effort, Duration usual) {
        Duration limit = Subcommand.option("--time", time, text -> Duration.ofMillis(Units.time(text)), usual);
        Settings settings = Subcommand.option(
                "--effort", effort, text -> Settings.ofEffort(Units.whole(text)), Settings.ofTime(limit));
        return time == null ? settings : settings.withTime(limit);
    }
}
