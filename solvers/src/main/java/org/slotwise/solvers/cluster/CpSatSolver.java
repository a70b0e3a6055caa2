package org.slotwise.solvers.cluster;

import java.util.Locale;
import java.util.Optional;
import org.slotwise.heuristics.cluster.ClusterSearch;
import org.slotwise.heuristics.cluster.ClusterSolver;
import org.slotwise.model.cluster.ClusterProblem;

/** The exact model, started from the list schedule. */
public final class CpSatSolver extends ClusterSolver {
    /** Models of this size take about 4 GB in CP-SAT, outside the Java heap. */
    private static final long LARGEST_MODEL = 200_000;

    @Override
    public String name() {
        return "cpsat";
    }

    @Override
    public String description() {
        return "An exact CP-SAT model of every rule and objective; proves optima of some dozens of tasks";
    }

    @Override
    protected Optional<String> refusal(ClusterProblem problem) {
        long size = ExactModel.size(problem.instance());
        return size <= LARGEST_MODEL
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "the exact model would have %,d choices, and more than %,d do not fit in memory; use the solver auto",
                        size,
                        LARGEST_MODEL));
    }

    @Override
    protected void improve(ClusterSearch search) {
        search.round(1, thread -> thread == 0 ? ExactModel.tactic(search.threads()) : turn -> {});
    }
}
