package org.slotwise.model.solve;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.Violation;

/** A checked answer: a solution that keeps every rule, a proof that there is none, or neither. */
public sealed interface Answer<S> {
    Status status();

    /** Why the answer is not a plain yes. */
    @Nullable
    String reason();

    /** No solution is better than this. */
    @Nullable
    BigDecimal bound();

    /** A checked solution of a Pareto front. Its metrics hold the value of every objective. */
    record Point<S>(S solution, BigDecimal value, Map<String, Number> metrics) {}

    record Solved<S>(
            S solution, BigDecimal value, @Override BigDecimal bound, Map<String, Number> metrics, List<Point<S>> front)
            implements Answer<S> {
        @Override
        public Status status() {
            return value.compareTo(bound) == 0 ? Status.OPTIMAL : Status.FEASIBLE;
        }

        @Override
        public @Nullable String reason() {
            return null;
        }
    }

    /** A valid schedule that misses a deadline. It has no gap. */
    record Late<S>(S solution, BigDecimal value, @Override String reason, Map<String, Number> metrics)
            implements Answer<S> {
        @Override
        public Status status() {
            return Status.LATE;
        }

        @Override
        public @Nullable BigDecimal bound() {
            return null;
        }
    }

    record Infeasible<S>(@Override String reason) implements Answer<S> {
        @Override
        public Status status() {
            return Status.INFEASIBLE;
        }

        @Override
        public @Nullable BigDecimal bound() {
            return null;
        }
    }

    record Unknown<S>(
            @Override String reason, @Override @Nullable BigDecimal bound) implements Answer<S> {
        @Override
        public Status status() {
            return Status.UNKNOWN;
        }
    }

    /**
     * Puts the outcome to the checker.
     *
     * @throws IllegalStateException if the solution breaks a rule or beats its own bound
     */
    static <S> Answer<S> checked(Problem<S> problem, Outcome<S> outcome) {
        if (outcome instanceof Outcome.Impossible<S> impossible) {
            return new Infeasible<>(impossible.reason());
        }
        if (outcome instanceof Outcome.GaveUp<S> gaveUp) {
            return new Unknown<>(gaveUp.reason(), gaveUp.bound());
        }
        Outcome.Found<S> found = (Outcome.Found<S>) outcome;
        Verdict.Valid valid = valid(problem, found.solution());
        if (valid.lateness() != null) {
            return new Late<>(found.solution(), valid.value(), valid.lateness(), valid.metrics());
        }
        if (found.bound().compareTo(valid.value()) == (problem.maximises() ? -1 : 1)) {
            throw new IllegalStateException("the bound " + found.bound() + " is worse than the value " + valid.value());
        }
        List<Point<S>> front = found.front().stream()
                .map(solution -> {
                    Verdict.Valid point = valid(problem, solution);
                    return new Point<>(solution, point.value(), point.metrics());
                })
                .toList();
        return new Solved<>(found.solution(), valid.value(), found.bound(), valid.metrics(), front);
    }

    /** Puts a solver's solution to the checker; one that breaks a rule is a bug. */
    static <S> Verdict.Valid valid(Problem<S> problem, S solution) {
        Verdict verdict = problem.check(solution);
        if (verdict instanceof Verdict.Violated violated) {
            requireNone(violated.violations());
        }
        return (Verdict.Valid) verdict;
    }

    /** The same where no figure of the solution is wanted. */
    static void requireNone(List<? extends Violation> violations) {
        if (!violations.isEmpty()) {
            throw new IllegalStateException(
                    "the solver's plan fails the checker: " + violations.get(0).message());
        }
    }
}
