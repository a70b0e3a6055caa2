package org.slotwise.model.solve;

import org.slotwise.model.Problem;

/** A solver that is one function. */
public record DirectSolver<P extends Problem<S>, S>(
        @Override String kind,
        @Override String name,
        @Override String description,
        Method<P, S> method) implements Solver<P, S> {
    /** The {@link Solver#search}. */
    public interface Method<P, S> {
        Outcome<S> search(P problem, Settings settings, Meter meter);
    }

    @Override
    public Outcome<S> search(P problem, Settings settings, Meter meter) {
        return method.search(problem, settings, meter);
    }
}
