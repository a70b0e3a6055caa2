package org.slotwise.model.solve;

import org.slotwise.model.Problem;

/**
 * A way to solve one kind of problem. A solver keeps no state between runs.
 *
 * @param <P> the problem
 * @param <S> its solutions
 */
public interface Solver<P extends Problem<S>, S> {
    String name();

    String description();

    /** The {@link Problem#kind} that it solves. */
    String kind();

    /** The search alone, whose answer nobody has checked. Users call {@link #solve}. */
    Outcome<S> search(P problem, Settings settings, Meter meter);

    /**
     * Searches, and checks what was found.
     *
     * @throws IllegalStateException if the solver's answer is wrong, which is a bug
     */
    default Result<S> solve(P problem, Settings settings) {
        Meter meter = Meter.start(settings);
        Answer<S> answer = Answer.checked(problem, search(problem, settings, meter));
        return new Result<>(problem.kind(), name(), problem.objectiveName(), settings.seed(), meter.elapsed(), answer);
    }
}
