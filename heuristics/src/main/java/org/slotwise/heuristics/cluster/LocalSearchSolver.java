package org.slotwise.heuristics.cluster;

import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;

/** Searches over whole schedules first, and then anneals the best. */
public final class LocalSearchSolver extends ClusterSolver {
    @Override
    public String name() {
        return "local-search";
    }

    @Override
    public String description() {
        return "Load balancing, job reinsertion and annealing from the list schedule, on all threads";
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {
        search.round(Tactics.rebuildShare(search.space()), Tactics::rebuild);
        search.round(1, thread -> Tactics::anneal);
    }
}
