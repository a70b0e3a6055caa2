package org.slotwise.solvers.cluster;

import java.util.List;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;

/** Other solvers' plans as starting points for {@code auto}, so that it is no worse than they are. */
final class Starts {
    /** About what a simulated task takes. */
    private static final int STEPS_PER_TASK = 2;

    private Starts() {}

    /** Runs the online schedulers, as many as the budget allows; threads share them out. */
    static Tactic<SearchSpace, Schedule> simulated(int thread, int threads) {
        return turn -> {
            List<Scheduler> schedulers = Schedulers.builtIn();
            long steps = 100 + (long) STEPS_PER_TASK * turn.space().taskCount();
            for (int i = thread;
                    i < schedulers.size()
                            && steps < turn.meter().room()
                            && turn.meter().spend(steps);
                    i += threads) {
                try {
                    if (schedulers
                                    .get(i)
                                    .run(turn.space().instance(), Disturbances.NONE, 0, turn.meter()::isInterrupted)
                            instanceof Simulation.Done done) {
                        offer(done.plan(), turn);
                    }
                } catch (InputException e) {
                    // Queues that do not suit this scheduler are no obstacle to a plan.
                }
            }
        };
    }

    /** Killed attempts are dropped, and rejected jobs are placed in the room that the others leave. */
    static void offer(Plan plan, Turn<SearchSpace, Schedule> turn) {
        new ListScheduler(turn.space()).complete(plan).ifPresent(turn::offer);
    }
}
