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
    /** CP-SAT holds its model outside the Java heap, where running out of memory would end the process. */
    private static final long LARGEST_MODEL = 200_000;

    @Override
    public String name() {
        return "cpsat";
    }

    @Override
    public String description() {
        return "An exact CP-SAT model of every rule and objective; proves the optima of small scenarios";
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
