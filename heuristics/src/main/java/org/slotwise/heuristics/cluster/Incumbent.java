package org.slotwise.heuristics.cluster;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Progress;

/** The best schedule and the best bound of a search, shared by its threads. */
final class Incumbent {
    private final SearchSpace space;
    private final Meter clock;
    private final Consumer<Progress> listener;
    private final double unitValue;
    private final Pair schedules = new Pair();
    private BigInteger bound = BigInteger.ZERO;
    private @Nullable String refutation;
    private String excuse = "no plan was found in the time given";
    private volatile boolean settled;

    /** The best schedule, and the best that fits the packing. On a tie the lower rank wins, whichever came first. */
    static final class Pair {
        private @Nullable Ranked best;
        private @Nullable Ranked bestPacked;

        private record Ranked(Schedule schedule, int rank) {
            boolean beats(@Nullable Ranked other) {
                return other == null
                        || schedule.score().beats(other.schedule.score())
                        || (rank < other.rank && schedule.score().equals(other.schedule.score()));
            }
        }

        synchronized boolean offer(Schedule schedule, boolean packed, int rank) {
            Ranked offered = new Ranked(schedule, rank);
            bestPacked = packed && offered.beats(bestPacked) ? offered : bestPacked;
            boolean better = offered.beats(best);
            best = better ? offered : best;
            return better;
        }

        synchronized Optional<Schedule> best() {
            return Optional.ofNullable(best).map(Ranked::schedule);
        }

        synchronized Optional<Schedule> bestPacked() {
            return Optional.ofNullable(bestPacked).map(Ranked::schedule);
        }

        synchronized Pair copy() {
            Pair copy = new Pair();
            copy.best = best;
            copy.bestPacked = bestPacked;
            return copy;
        }
    }

    Incumbent(SearchSpace space, Meter clock, Consumer<Progress> listener) {
        this.space = space;
        this.clock = clock;
        this.listener = listener;
        unitValue = space.problem().scoring().value(BigInteger.ONE).doubleValue();
    }

    SearchSpace space() {
        return space;
    }

    Pair copy() {
        return schedules.copy();
    }

    synchronized BigInteger bound() {
        return bound;
    }

    synchronized void offer(Schedule schedule, boolean packed, int rank) {
        if (schedules.offer(schedule, packed, rank)) {
            report();
        }
    }

    synchronized void prove(BigInteger units) {
        if (units.compareTo(bound) > 0) {
            bound = units;
            report();
        }
    }

    synchronized void refute(String reason) {
        refutation = reason;
        settled = true;
    }

    synchronized void excuse(String reason) {
        excuse = reason;
    }

    private void report() {
        schedules.best().map(Schedule::score).ifPresent(score -> {
            if (!score.isLate() && score.units() <= bound.doubleValue()) {
                settled = true;
            }
            listener.accept(new Progress(
                    clock.elapsed(), score.units() * unitValue, bound.doubleValue() * unitValue, score.isLate()));
        });
    }

    /** Whether there is nothing left to find. */
    boolean isSettled() {
        return settled;
    }

    synchronized Outcome<Plan> outcome() {
        if (refutation != null) {
            return new Outcome.Impossible<>(refutation);
        }
        BigDecimal value = space.problem().scoring().value(bound);
        Optional<Schedule> best = schedules.best();
        return best.isPresent()
                ? new Outcome.Found<>(best.get().toPlan(space.instance()), value)
                : new Outcome.GaveUp<>(excuse, value);
    }
}
