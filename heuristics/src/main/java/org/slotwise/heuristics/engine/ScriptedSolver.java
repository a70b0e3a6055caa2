package org.slotwise.heuristics.engine;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.slotwise.model.Problem;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;

/**
 * A solver made of a problem's {@link Frame} and a script of rounds.
 *
 * @param first the solution to start from
 * @param refusal why it will not take a problem on, if it will not
 */
public record ScriptedSolver<P extends Problem<S>, X, S>(
        Frame<P, X, S> frame,
        @Override String name,
        @Override String description,
        Function<X, Optional<Costed<S>>> first,
        Function<P, Optional<String>> refusal,
        Consumer<Search<X, Costed<S>>> script)
        implements Solver<P, S> {

    public static <P extends Problem<S>, X, S> ScriptedSolver<P, X, S> of(
            Frame<P, X, S> frame, String name, String description, Consumer<Search<X, Costed<S>>> script) {
        return new ScriptedSolver<>(frame, name, description, frame::first, problem -> Optional.empty(), script);
    }

    /** One tactic, on all threads, for the whole budget. */
    public static <P extends Problem<S>, X, S> ScriptedSolver<P, X, S> ofTactic(
            Frame<P, X, S> frame, String name, String description, Tactic<X, Costed<S>> tactic) {
        return of(frame, name, description, search -> search.round(1, thread -> tactic));
    }

    /** One pass of a rule. */
    public static <P extends Problem<S>, X, S> ScriptedSolver<P, X, S> ofRule(
            Frame<P, X, S> frame, String name, String description, Function<X, Optional<Costed<S>>> rule) {
        return new ScriptedSolver<>(frame, name, description, rule, problem -> Optional.empty(), search -> {});
    }

    /** The same solver, ending {@code unknown} if the problem is larger than it can hold. */
    public ScriptedSolver<P, X, S> upTo(long limit, String what, ToLongFunction<P> size) {
        Function<P, Optional<String>> tooLarge = problem -> size.applyAsLong(problem) <= limit
                ? refusal.apply(problem)
                : Optional.of(Outcome.tooLarge(size.applyAsLong(problem), limit, what));
        return new ScriptedSolver<>(frame, name, description, first, tooLarge, script);
    }

    @Override
    public String kind() {
        return frame.kind();
    }

    @Override
    public Outcome<S> search(P problem, Settings settings, Meter meter) {
        Optional<String> obstacle = frame.obstacle(problem);
        if (obstacle.isPresent()) {
            return new Outcome.Impossible<>(obstacle.get());
        }
        X space = frame.prepare(problem);
        Optional<String> refused = refusal.apply(problem);
        if (refused.isPresent()) {
            return new Outcome.GaveUp<>(refused.get(), frame.value(problem, frame.bound(space)));
        }
        Search<X, Costed<S>> search =
                new Search<>(space, new ByCost<S>(cost -> frame.value(problem, cost)), settings, meter);
        search.begin(() -> first.apply(space), () -> BigInteger.valueOf(frame.bound(space)));
        if (!search.isOver()) {
            script.accept(search);
        }
        return search.outcome(
                best -> frame.restore(space, best.solution()), bound -> frame.value(problem, bound.longValueExact()));
    }

    private record ByCost<S>(LongFunction<BigDecimal> value) implements Yardstick<Costed<S>> {
        @Override
        public boolean beats(Costed<S> candidate, Costed<S> other) {
            return candidate.cost() < other.cost();
        }

        @Override
        public boolean meets(Costed<S> candidate, BigInteger bound) {
            return candidate.cost() <= bound.longValueExact();
        }

        @Override
        public Progress progress(Duration elapsed, Costed<S> candidate, BigInteger bound) {
            return new Progress(
                    elapsed,
                    value.apply(candidate.cost()).doubleValue(),
                    value.apply(bound.longValueExact()).doubleValue(),
                    false);
        }
    }
}
