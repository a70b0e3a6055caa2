package org.slotwise.heuristics.cluster;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.build.Recipe;
import org.slotwise.heuristics.cluster.build.Recipes;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.bound.Conflict;
import org.slotwise.model.cluster.bound.DeadlineConflicts;
import org.slotwise.model.cluster.bound.LowerBound;
import org.slotwise.model.cluster.bound.Obstacles;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;

/** A solver of the cluster problem. It starts with the quick proofs of infeasibility, a bound and a list schedule. */
public abstract class ClusterSolver implements Solver<ClusterProblem, Plan> {
    @Override
    public final String kind() {
        return ClusterProblem.KIND;
    }

    @Override
    public final Outcome<Plan> search(ClusterProblem problem, Settings settings, Meter meter) {
        problem.requireOneObjective(name());
        Optional<String> obstacle = Obstacles.find(problem.instance());
        if (obstacle.isPresent()) {
            return new Outcome.Impossible<>(obstacle.get());
        }
        Analysis analysis = new Analysis(problem.instance());
        if (problem.objective().enforcesDeadlines() && problem.instance().jobs().hasDeadlines()) {
            Optional<Conflict> conflict = new DeadlineConflicts(analysis).find();
            if (conflict.isPresent()) {
                return new Outcome.Impossible<>(
                        conflict.get().describe(problem.instance().jobs()));
            }
        }
        Optional<String> refusal = refusal(problem);
        if (refusal.isPresent()) {
            return new Outcome.GaveUp<>(
                    refusal.get(), problem.scoring().value(LowerBound.of(analysis, problem.scoring())));
        }
        SearchSpace space = new SearchSpace(problem, analysis);
        Search<SearchSpace, Schedule> search =
                new Search<>(space, new ScheduleYardstick(problem.scoring(), true), settings, meter);
        search.begin(() -> firstSchedule(space), () -> LowerBound.of(analysis, problem.scoring()));
        if (!search.isOver()) {
            improve(search);
        }
        return search.outcome(schedule -> schedule.toPlan(problem.instance()), problem.scoring()::value);
    }

    private Optional<Schedule> firstSchedule(SearchSpace space) {
        ListScheduler scheduler = new ListScheduler(space);
        Optional<Schedule> best = Optional.empty();
        for (Recipe recipe : firstRecipes(space)) {
            if (best.map(first -> first.score().isLate()).orElse(true)) {
                best = Stream.concat(best.stream(), scheduler.build(recipe).stream())
                        .reduce((a, b) -> b.score().beats(a.score()) ? b : a);
            }
        }
        return best;
    }

    /** Why the solver will not take the problem on, if it will not. */
    protected Optional<String> refusal(ClusterProblem problem) {
        return Optional.empty();
    }

    /** How the first plan is built: by each recipe in turn, until one meets the deadlines. */
    protected List<Recipe> firstRecipes(SearchSpace space) {
        Recipes recipes = new Recipes(space);
        return List.of(recipes.standard(), recipes.punctual());
    }

    /** Spends the budget on a better plan or a better bound. */
    protected abstract void improve(Search<SearchSpace, Schedule> search);
}
