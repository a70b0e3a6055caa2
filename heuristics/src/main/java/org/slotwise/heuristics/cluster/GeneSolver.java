package org.slotwise.heuristics.cluster;

import java.util.Optional;
import org.slotwise.heuristics.cluster.build.RecipeGenes;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.GeneEngine;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Outcome;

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
    protected Optional<String> refusal(ClusterProblem problem) {
        return tooManyJobs(problem);
    }

    /** Each job is a gene. */
    static Optional<String> tooManyJobs(ClusterProblem problem) {
        int jobs = problem.instance().jobs().count();
        return jobs <= Genetic.LONGEST
                ? Optional.empty()
                : Optional.of(Outcome.tooLarge(jobs, Genetic.LONGEST, "jobs"));
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {
        search.round(1, thread -> engine.on(RecipeGenes::encoding));
    }
}
