package org.slotwise.solvers.ortools;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;

/** Loads the native library, which takes a good part of a second, only when a model is about to be built. */
public final class OrTools {
    private OrTools() {}

    public static void load() {
        Loader.loadNativeLibraries();
    }

    public static CpModel newModel() {
        load();
        return new CpModel();
    }
}
