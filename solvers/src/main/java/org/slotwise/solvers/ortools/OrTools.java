package org.slotwise.solvers.ortools;

import com.google.ortools.Loader;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.sat.CpModel;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.model.solve.Meter;

/** Loads the native library, which takes a good part of a second, only when a model is about to be built. */
public final class OrTools {
    private OrTools() {}

    public static void load() {
        Loader.loadNativeLibraries();
    }

    /** An LP for GLOP, which the caller must delete. */
    public static MPSolver newLp() {
        load();
        return new MPSolver("lp", MPSolver.OptimizationProblemType.GLOP_LINEAR_PROGRAMMING);
    }

    /** Returns whether the LP was solved before the meter was interrupted. */
    public static boolean solve(MPSolver lp, Meter meter) {
        return !meter.isInterrupted()
                && Watch.during(meter, lp::interruptSolve, lp::solve) == MPSolver.ResultStatus.OPTIMAL;
    }

    public static CpModel newModel() {
        load();
        return new CpModel();
    }
}
