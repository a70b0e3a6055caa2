package org.slotwise.cli;

import java.util.Arrays;
import java.util.Iterator;
import org.slotwise.instances.Format;
import org.slotwise.instances.Formats;
import org.slotwise.instances.generators.Family;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Solver;
import org.slotwise.solvers.Solvers;

/** What a shell offers for an option. The catalogues are loaded only when the script is written. */
final class Candidates {
    private Candidates() {}

    static final class OfSolvers implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Solvers.all().stream().map(Solver::name).distinct().iterator();
        }
    }

    static final class OfObjectives implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Objective.values()).map(Objective::key).iterator();
        }
    }

    static final class OfFormats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.all().stream().map(Format::name).iterator();
        }
    }

    static final class OfFamilies implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Family.all().stream().map(Family::name).iterator();
        }
    }
}
