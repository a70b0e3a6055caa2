package org.slotwise.solvers.ortools;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.Literal;
import com.google.ortools.sat.SatParameters;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.model.solve.Meter;

/** Runs CP-SAT within a {@link Meter}: it stops on time or on request, and repeats exactly under an effort. */
public final class CpSat {
    /** The largest objective that CP-SAT reports without rounding. */
    public static final long EXACT_OBJECTIVE = 1L << 53;

    /** About how many steps one unit of CP-SAT's deterministic time is worth. */
    private static final double STEPS_PER_UNIT = 4e6;

    private CpSat() {}

    /**
     * How a run ended.
     *
     * @param bound CP-SAT's bound on the objective
     */
    public record Ending(CpSolverStatus status, double bound) {
        public boolean hasSolution() {
            return status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.FEASIBLE;
        }
    }

    /** Each solution goes to {@code found}, as a way to read any expression's value. */
    public static Ending solve(
            CpModel model,
            Meter meter,
            int workers,
            int seed,
            Consumer<SatParameters.Builder> tuning,
            Consumer<ToLongFunction<LinearArgument>> found) {
        if (meter.isInterrupted()) {
            return new Ending(CpSolverStatus.UNKNOWN, 0);
        }
        CpSolver solver = new CpSolver();
        // Left to itself, CP-SAT takes Ctrl-C and aborts the JVM. Several workers do not repeat.
        SatParameters.Builder parameters = solver.getParameters()
                .setCatchSigintSignal(false)
                .setRandomSeed(seed & Integer.MAX_VALUE)
                .setNumWorkers(meter.isCounted() ? 1 : workers)
                .setAbsoluteGapLimit(0);
        if (meter.isCounted()) {
            parameters.setMaxDeterministicTime(meter.room() / STEPS_PER_UNIT);
        } else {
            parameters.setMaxTimeInSeconds(meter.room() / 1e6);
        }
        tuning.accept(parameters);
        Relay relay = new Relay(solver, found);
        CpSolverStatus status = Watch.during(meter, solver::stopSearch, () -> solver.solve(model, relay));
        relay.rethrow();
        meter.spend(1 + (long) (solver.response().getDeterministicTime() * STEPS_PER_UNIT));
        return new Ending(status, solver.bestObjectiveBound());
    }

    /** Passes solutions on, and keeps a failure from unwinding through native code. */
    private static final class Relay extends CpSolverSolutionCallback {
        private final CpSolver solver;
        private final Consumer<ToLongFunction<LinearArgument>> found;
        private volatile @Nullable RuntimeException failure;

        Relay(CpSolver solver, Consumer<ToLongFunction<LinearArgument>> found) {
            this.solver = solver;
            this.found = found;
        }

        @Override
        public void onSolutionCallback() {
            try {
                found.accept(this::value);
            } catch (RuntimeException e) {
                failure = e;
                solver.stopSearch();
            }
        }

        void rethrow() {
            RuntimeException thrown = failure;
            if (thrown != null) {
                throw thrown;
            }
        }
    }

    /** The index of the literal that is true. */
    public static int chosen(Literal[] literals, ToLongFunction<LinearArgument> value) {
        return IntStream.range(0, literals.length)
                .filter(i -> value.applyAsLong(literals[i]) == 1)
                .findFirst()
                .orElseThrow();
    }
}
