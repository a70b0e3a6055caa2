package org.slotwise.solvers.methods;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Problem;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;

/** The formal solver inside a method, for one run. It shares the run's budget out over the instances that it is given. */
final class Inner {
    /** No instance gets more steps than this for each task that it stands for. */
    private static final long STEPS_PER_TASK = 100;

    private static final long LEAST_STEPS = 400;
    private static final long EXACT_FACTOR = 2000;

    private final Solver<?, ?> solver;
    private final Settings settings;
    private final Meter meter;
    private final int tasks;
    private final long stepsPerTask;
    private @Nullable Problem<?> largest;
    private int largestSize;

    /** A solver that the user chose gets far more steps than the method's own. */
    Inner(Solver<?, ?> solver, boolean chosen, int tasks, Settings settings, Meter meter) {
        this.solver = solver;
        this.settings = settings.withThreads(1).withListener(progress -> {});
        this.meter = meter;
        this.tasks = tasks;
        stepsPerTask = STEPS_PER_TASK * (chosen ? EXACT_FACTOR : 1);
    }

    /** A checked solution of an instance that stands for so many tasks; empty if there is none, or the solver finds none. */
    @SuppressWarnings("unchecked") // The catalogue gave a solver of the problem's kind.
    <S> Optional<S> solve(Problem<S> problem, int size) {
        if (size > largestSize) {
            largest = problem;
            largestSize = size;
        }
        Meter share = meter.slice(Math.min(0.5, 4.0 * size / Math.max(1, tasks)), LEAST_STEPS + stepsPerTask * size);
        Outcome<S> outcome = ((Solver<Problem<S>, S>) solver).search(problem, settings, share);
        return Answer.checked(problem, outcome) instanceof Answer.Solved<S> solved
                ? Optional.of(solved.solution())
                : Optional.empty();
    }

    /** Whether time is up or a stop was asked for. */
    boolean isInterrupted() {
        return meter.isInterrupted();
    }

    /** The first of the instances that stood for the most tasks. */
    Optional<Problem<?>> largest() {
        return Optional.ofNullable(largest);
    }
}
