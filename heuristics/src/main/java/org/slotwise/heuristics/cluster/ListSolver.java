package org.slotwise.heuristics.cluster;

import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;

/** One pass of the {@link ListScheduler}. */
public final class ListSolver extends ClusterSolver {
    @Override
    public String name() {
        return "list";
    }

    @Override
    public String description() {
        return "One pass: by upward rank, to the earliest finish, aware of locality and tiers";
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {}
}
