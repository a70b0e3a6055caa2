package org.slotwise.solvers.cluster;

import org.slotwise.heuristics.cluster.ClusterSolver;
import org.slotwise.heuristics.cluster.Tactics;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.engine.Tactic;

/** The default: the heuristics on all threads, with the exact model where it can finish and its neighbourhoods elsewhere. */
public final class AutoSolver extends ClusterSolver {
    /** The exact model often finishes up to the first size, and sometimes up to the second. */
    private static final long SMALL_MODEL = 400;

    private static final long MEDIUM_MODEL = 1000;

    /** Up to so many tasks, the exact model is the best use of a thread to the end. */
    private static final int FEW_TASKS = 16;

    /** A burst this long settles most small instances by their bound, in less time than OR-Tools takes to load. */
    private static final long BURST_STEPS = 60_000;

    private static final long BURST_STEPS_PER_PAIR = 400;

    /** With less than this left, loading OR-Tools costs more than it gains. */
    private static final long STEPS_WORTH_LOADING = 3_000_000;

    @Override
    public String name() {
        return "auto";
    }

    @Override
    public String description() {
        return "A first plan at once, then local search and CP-SAT neighbourhoods, and the exact model where it can finish";
    }

    @Override
    protected void improve(Search<SearchSpace, Schedule> search) {
        search.round(0.25, thread -> Starts.simulated(thread, search.threads()));
        search.round(0.5, thread -> thread < 2 ? Starts.pooled(thread == 1 || search.threads() == 1) : turn -> {});
        long size = ExactModel.size(search.space().instance());
        if (size <= MEDIUM_MODEL) {
            long burst = Math.min(
                    BURST_STEPS,
                    BURST_STEPS_PER_PAIR
                            * search.space().taskCount()
                            * search.space().taskCount());
            search.round(
                    0.2,
                    thread -> turn -> turn.run(heuristics(thread), turn.meter().slice(1, burst)));
        }
        boolean hurried =
                search.room() < STEPS_WORTH_LOADING && search.space().taskCount() > FEW_TASKS && isOnTime(search);
        if (size <= MEDIUM_MODEL && !hurried) {
            search.round(size <= SMALL_MODEL ? 0.3 : 0.1, ExactModel.tactic(1), AutoSolver::heuristics);
            if (search.space().taskCount() <= FEW_TASKS || !isOnTime(search)) {
                search.round(1, ExactModel.tactic(1), AutoSolver::heuristics);
            }
        }
        boolean neighbourhoods = search.room() >= STEPS_WORTH_LOADING;
        search.round(Tactics.rebuildShare(search.space()) * (size <= SMALL_MODEL ? 0.3 : 1), Tactics::rebuild);
        search.round(neighbourhoods ? 0.85 : 1, thread -> Tactics::anneal);
        if (neighbourhoods) {
            search.round(1, Neighbourhoods::search, thread -> size <= MEDIUM_MODEL ? Tactics::anneal : Tactics::polish);
        }
    }

    private static boolean isOnTime(Search<SearchSpace, Schedule> search) {
        return search.best().filter(best -> !best.score().isLate()).isPresent();
    }

    private static Tactic<SearchSpace, Schedule> heuristics(int thread) {
        return Tactics.rebuild(thread).then(0.25, Tactics::anneal);
    }
}
