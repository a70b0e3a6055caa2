package org.slotwise.heuristics.engine;

import java.math.BigDecimal;
import java.util.Optional;
import org.slotwise.model.Problem;

/**
 * What all solvers of a problem with whole costs have in common.
 *
 * @param <P> the problem
 * @param <X> the problem, prepared for search
 * @param <S> its solutions
 */
public interface Frame<P extends Problem<S>, X, S> {
    String kind();

    /** A quick proof that there is no solution. */
    default Optional<String> obstacle(P problem) {
        return Optional.empty();
    }

    X prepare(P problem);

    /** No solution costs less. */
    long bound(X space);

    /** The problem's greedy rule, which gives every search a solution to fall back on. */
    Optional<Costed<S>> first(X space);

    /** A solution of the prepared problem, as one of the original. */
    default S restore(X space, S solution) {
        return solution;
    }

    /** The objective's value at that cost. */
    BigDecimal value(P problem, long cost);
}
