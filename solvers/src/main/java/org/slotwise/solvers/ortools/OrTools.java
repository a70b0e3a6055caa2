package org.slotwise.solvers.ortools;

import static java.util.Objects.requireNonNull;

import com.google.ortools.Loader;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.sat.CpModel;
import com.sun.jna.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.model.solve.Meter;

/** Loads the native library, which takes a good part of a second, only when a model is about to be built. */
public final class OrTools {
    private OrTools() {}

    public static void load() {
        Loader.loadNativeLibraries();
    }

    /** Copies this platform's native libraries to a folder. With it on {@code java.library.path}, loading need not unpack them. */
    public static void unpack(Path folder) throws IOException {
        String inside = "ortools-" + Platform.RESOURCE_PREFIX + "/";
        URL libraries = requireNonNull(Loader.class.getClassLoader().getResource(inside), inside);
        try (FileSystem jar = FileSystems.newFileSystem(URI.create(libraries.toString()), Map.of());
                Stream<Path> files = Files.list(jar.getPath(inside))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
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
