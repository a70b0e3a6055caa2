package org.slotwise.bench.size;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.slotwise.instances.cluster.PlanCodec;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Distribution;

/** A sizing as a result document. */
public final class SizingDocument {
    private SizingDocument() {}

    /** With the witness as its {@code solution}, so that {@code check} takes it. */
    public static Entries of(
            Market market, Sizing sizing, String solver, Settings settings, Duration time, List<Trial> frontier) {
        Sizing.Choice choice = sizing.choice();
        Entries beside = new Entries();
        sizing.beside().forEach((what, trial) -> beside.put(what.replace(' ', '_'), trial(market, trial)));
        Distribution.Estimate chance = sizing.chance();
        return new Entries()
                .put("format", FormatVersion.CURRENT)
                .put("problem", ClusterProblem.KIND)
                .put("solver", solver)
                .put("status", sizing.status().key())
                .put("objective", "price")
                .put("value", choice == null ? null : market.cost(choice.fleet()))
                .put("bound", sizing.bound())
                .put("seconds", Amounts.thousandths(time.toMillis()))
                .put("seed", settings.seed())
                .put("reason", sizing.reason())
                .put("fleet", choice == null ? null : market.named(choice.fleet()))
                .put("added_cost", choice == null ? null : market.addedCost(choice.fleet()))
                .putAny("one_fewer", sizing.why())
                .putAny("beside", beside)
                .putAny("assumptions", market.notes())
                .put("runs", sizing.runs())
                .putAny(
                        "on_time",
                        chance == null
                                ? null
                                : new Entries()
                                        .put("value", chance.value())
                                        .put("low", chance.low())
                                        .put("high", chance.high()))
                .putAny(
                        "frontier",
                        frontier.stream().map(trial -> trial(market, trial)).toList())
                .put("metrics", ResultDocument.metrics(choice == null ? Map.of() : choice.metrics()))
                .put(
                        "solution",
                        choice == null ? null : new PlanCodec(choice.witness().instance()).write(choice.witness()));
    }

    private static Entries trial(Market market, Trial trial) {
        return new Entries()
                .put("value", market.cost(trial.fleet()))
                .put("fleet", market.named(trial.fleet()))
                .put("makespan", trial.makespan() == Limits.NONE ? null : Amounts.thousandths(trial.makespan()))
                .put("fault", trial.fault());
    }
}
