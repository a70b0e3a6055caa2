package org.slotwise.bench.estimate;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.size.Counts;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/**
 * A method of estimation or provisioning.
 *
 * @param method gives the table of its estimates, and the fleet that it would buy
 */
public record Estimator(String name, String description, Function<Study, Estimates> method) {
    /** Each is worked out on request. The rows have the same keys; the fleet is null if the method finds none. */
    public record Estimates(Supplier<List<Entries>> rows, Supplier<@Nullable Counts> fleet) {}

    private static final List<Estimator> ALL = List.of(
            new Estimator(
                    "aria-bounds",
                    "Lower and upper completion time from a profile; the fewest slots for a deadline",
                    JobEstimates::bounds),
            new Estimator(
                    "scaling",
                    "Regresses a job's profile on its input, to predict a larger run",
                    JobEstimates::scaling),
            new Estimator(
                    "cresp",
                    "Fits time to input, map slots and reduce slots; the cheapest for a deadline, the fastest for a budget",
                    Cresp::estimate),
            new Estimator("cura", "A server type for each job, from pools that all jobs share", JobEstimates::pools),
            new Estimator(
                    "chess",
                    "Assigns jobs to several clusters; the Pareto front of cost and makespan",
                    Chess::estimate),
            new Estimator(
                    "price-timetable",
                    "Chooses a server type and the start hour from prices that vary over the day",
                    PriceTimetable::estimate));

    public static List<Estimator> all() {
        return ALL;
    }

    public static Estimator named(String name) {
        return ALL.get(
                new Names("method", ALL.stream().map(Estimator::name).toList()).require(name.toLowerCase(Locale.ROOT)));
    }

    public Estimates apply(Study study) {
        if (study.market().workload().jobs().isEmpty()) {
            throw new InputException("the scenario has no jobs; add one");
        }
        return method.apply(study);
    }
}
