package org.slotwise.cli;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Disturbances;
import picocli.CommandLine.Option;

/** The options that say what goes wrong in a run. */
final class DisturbanceOptions {
    @Option(names = "--noise", paramLabel = "SHARE", description = "Tasks take so much longer on average, as in 20%%.")
    private @Nullable String noise;

    @Option(names = "--slow-nodes", paramLabel = "SHARE", description = "The share of nodes that are slow.")
    private @Nullable String slowNodes;

    @Option(names = "--stragglers", paramLabel = "SHARE", description = "The share of attempts that are slow.")
    private @Nullable String stragglers;

    @Option(
            names = "--slowdown",
            paramLabel = "FACTOR",
            description = "How many times as long those take (default: 3).")
    private double slowdown = Disturbances.NONE.slowdown();

    @Option(names = "--failures", paramLabel = "SHARE", description = "The share of attempts that fail.")
    private @Nullable String failures;

    @Option(names = "--node-loss", paramLabel = "TIME", description = "A node's mean time until it is lost.")
    private @Nullable String uptime;

    @Option(names = "--repair", paramLabel = "TIME", description = "The time until it is back (default: 10m).")
    private @Nullable String repair;

    @Option(
            names = "--contention",
            paramLabel = "SHARE",
            description = "A read takes so much longer for each remote reader of its source.")
    private @Nullable String contention;

    static double share(String name, @Nullable String text) {
        return Subcommand.option(name, text, Units::fraction, BigDecimal.ZERO).doubleValue();
    }

    Disturbances toDisturbances() {
        return new Disturbances(
                share("--noise", noise),
                share("--slow-nodes", slowNodes),
                share("--stragglers", stragglers),
                slowdown,
                share("--failures", failures),
                Subcommand.option("--node-loss", uptime, Units::time, Limits.NONE),
                Subcommand.option("--repair", repair, Units::time, Disturbances.NONE.repair()),
                share("--contention", contention));
    }
}
