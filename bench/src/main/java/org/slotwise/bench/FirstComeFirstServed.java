package org.slotwise.bench;

import java.util.List;
import org.slotwise.heuristics.cluster.ClusterSolver;
import org.slotwise.heuristics.cluster.build.JobOrders;
import org.slotwise.heuristics.cluster.build.Recipe;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;

/** A baseline: jobs in order of arrival, each task as soon as it is ready on the place where it ends first. */
final class FirstComeFirstServed extends ClusterSolver {
    @Override
    public String name() {
        return "fcfs";
    }

    @Override
    public String description() {
        return "First come, first served";
    }

    @Override
    protected List<Recipe> firstRecipes(SearchSpace space) {
        return List.of(
                new Recipe(new JobOrders(space).byArrival(), 0, 0, Recipe.Taste.EARLIEST_FINISH, new Recipe.Any(), 0));
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {}
}
