package org.slotwise.solvers.cluster;

import java.util.Optional;
import org.slotwise.heuristics.cluster.ClusterSolver;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Outcome;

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
                : Optional.of(Outcome.tooLarge(size, LARGEST_MODEL, "choices of a place or a fetch"));
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {
        search.alone(1, ExactModel.tactic(search.threads()));
    }
}
