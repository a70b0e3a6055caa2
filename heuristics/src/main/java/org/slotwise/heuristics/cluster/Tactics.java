package org.slotwise.heuristics.cluster;

import org.slotwise.heuristics.cluster.anneal.QueueAnnealer;
import org.slotwise.heuristics.cluster.build.BalancedBuilder;
import org.slotwise.heuristics.cluster.build.JobReinsertion;
import org.slotwise.heuristics.cluster.build.LaneSearch;
import org.slotwise.heuristics.cluster.build.RecipeSearch;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Meter;

/** The heuristic tactics, from which solvers compose their rounds. */
public final class Tactics {
    /** Temperatures, in typical durations. */
    private static final double HOT = 0.2;

    private static final double HOT_FOR_JOBS = 0.05;
    private static final double COLD = 0.004;

    /** With this many steps for each task, annealing can afford to melt the schedule that it starts from. */
    private static final double STEPS_TO_MELT = 600;

    /** A small instance gains more from starting again than from cooling slowly, so a cycle has so many steps a task. */
    private static final double BALANCING_CYCLE = 3000;

    private static final double ANNEALING_CYCLE = 1000;

    private static final double NEAR_BOUND = 1.03;

    private Tactics() {}

    /** The share of the budget that should go to {@link #rebuild}, before annealing. */
    public static double rebuildShare(SearchSpace space) {
        return space.objective().sumsJobs() ? 0.55 : 0.4;
    }

    /** Anneals the best schedule so coldly that it stays nearly as it is. */
    public static void polish(Turn<SearchSpace, Schedule> turn) {
        turn.bestPortable()
                .ifPresent(from -> QueueAnnealer.improve(
                        turn.space(), from, 2 * COLD, COLD / 4, turn.meter(), turn.random(), turn::offer));
    }

    /** Builds whole schedules, in the way that suits the objective. Threads differ in what they try first. */
    public static Tactic<SearchSpace, Schedule> rebuild(int thread) {
        return turn -> {
            Objective objective = turn.space().objective();
            Tactic<SearchSpace, Schedule> recipes = Tactics::searchRecipes;
            if (objective.sumsJobs()) {
                recipes.then(0.4, Tactics::reinsertJobs).run(turn);
            } else if (objective == Objective.MAKESPAN) {
                recipes.then(thread % 2 == 0 ? 0.05 : 0.4, inCycles(Tactics::balanceLoad, BALANCING_CYCLE))
                        .run(turn);
            } else {
                recipes.run(turn);
            }
        };
    }

    /** Repeats a tactic with so many steps for each task, or gives it all if that would be most of them. */
    private static Tactic<SearchSpace, Schedule> inCycles(Tactic<SearchSpace, Schedule> tactic, double stepsPerTask) {
        return turn -> {
            long cycle = (long) (stepsPerTask * Math.max(10, turn.space().taskCount()));
            while (!turn.meter().isOver()) {
                Meter slice = turn.meter().slice(1, turn.meter().room() > 4 * cycle ? cycle : Limits.NONE);
                turn.run(tactic, slice);
                turn.meter().spend(1);
            }
        };
    }

    private static void searchRecipes(Turn<SearchSpace, Schedule> turn) {
        new RecipeSearch(turn.space(), turn::offer).run(turn.meter(), turn.random());
    }

    private static void balanceLoad(Turn<SearchSpace, Schedule> turn) {
        turn.bestPortable()
                .flatMap(from ->
                        BalancedBuilder.build(turn.space(), from, turn.meter().slice(0.6), turn.random()))
                .ifPresent(ragged -> {
                    // Its ends are uneven, so it shows its worth only after some annealing.
                    turn.offer(ragged);
                    anneal(turn, ragged, turn.meter());
                });
    }

    private static void reinsertJobs(Turn<SearchSpace, Schedule> turn) {
        turn.bestPortable()
                .ifPresent(
                        from -> JobReinsertion.improve(turn.space(), from, turn.meter(), turn.random(), turn::offer));
    }

    /** Anneals the best schedule, as hot as the budget allows, in as many cycles as fit; a small one also gets the {@link LaneSearch}. */
    public static void anneal(Turn<SearchSpace, Schedule> turn) {
        turn.bestPortable().ifPresent(known -> {
            Tactic<SearchSpace, Schedule> once =
                    own -> anneal(own, own.bestPortable().orElseThrow(), own.meter());
            Tactic<SearchSpace, Schedule> cycle = LaneSearch.of(turn.space(), known)
                    .map(lanes -> searchLanes(lanes).then(0.6, once))
                    .orElse(once);
            inCycles(cycle, ANNEALING_CYCLE).run(turn);
        });
    }

    /** Only a schedule near its bound leaves so little room that the lane search pays. */
    private static Tactic<SearchSpace, Schedule> searchLanes(LaneSearch lanes) {
        return turn -> turn.bestPortable()
                .filter(best -> !best.score().isLate()
                        && best.makespan() <= NEAR_BOUND * turn.bound().doubleValue())
                .ifPresent(best ->
                        lanes.run(turn.bound().longValue(), best.makespan(), turn.meter(), turn.random(), turn::offer));
    }

    private static void anneal(Turn<SearchSpace, Schedule> turn, Schedule from, Meter meter) {
        double afford = Math.min(1, (double) meter.room() / turn.space().taskCount() / STEPS_TO_MELT);
        double hot = Math.max(
                2 * COLD, (turn.space().objective().sumsJobs() ? HOT_FOR_JOBS : HOT) * StrictMath.sqrt(afford));
        // Instances differ in the heat that suits them, so cycles that can afford it try a range.
        double scatter = afford == 1 ? Draws.logUniform(turn.random(), 0.4, 3) : 1;
        QueueAnnealer.improve(
                turn.space(), from, hot * scatter, COLD * Math.max(1, scatter), meter, turn.random(), turn::offer);
    }
}
