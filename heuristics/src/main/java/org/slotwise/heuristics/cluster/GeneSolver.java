package org.slotwise.heuristics.cluster;

import org.slotwise.heuristics.cluster.build.RecipeGenes;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.GeneEngine;
import org.slotwise.heuristics.engine.Search;

/** Searches the {@link RecipeGenes} with one engine, on all threads. */
public final class GeneSolver extends ClusterSolver {
    private final String name;
    private final String description;
    private final GeneEngine engine;

    public GeneSolver(String name, String description, GeneEngine engine) {
        this.name = name;
        this.description = description;
        this.engine = engine;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {
        search.round(1, thread -> engine.on(RecipeGenes::encoding));
    }
}
