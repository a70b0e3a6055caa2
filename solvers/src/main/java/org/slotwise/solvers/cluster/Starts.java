package org.slotwise.solvers.cluster;

import java.util.List;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Settings;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;
import org.slotwise.solvers.methods.Methods;

/** Other solvers' plans as starting points for {@code auto}, so that it is no worse than they are. */
final class Starts {
    /** About what a simulated task takes. */
    private static final int STEPS_PER_TASK = 2;

    /** About how many runs balanced pools try. */
    private static final int POOL_RUNS = 20;

    private Starts() {}

    /** Runs the online schedulers, as many as the budget allows; threads share them out. */
    static Tactic<SearchSpace, Schedule> simulated(int thread, int threads) {
        return turn -> {
            List<Scheduler> schedulers = Schedulers.common();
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

    /** Johnson's order and balanced pools, which suit the makespan of batches on slots. */
    static Tactic<SearchSpace, Schedule> pooled(boolean balanced) {
        return turn -> {
            long steps = (balanced ? POOL_RUNS : 1)
                    * (100 + (long) STEPS_PER_TASK * turn.space().taskCount());
            boolean slotted = turn.space().instance().scenario().cluster().servers().stream()
                    .anyMatch(group -> !group.slots().isEmpty());
            if (slotted
                    && turn.space().objective() == Objective.MAKESPAN
                    && steps < turn.meter().room()
                    && turn.meter().spend(steps)
                    && Methods.pools(balanced)
                                    .on(
                                            turn.space().instance(),
                                            Settings.ofEffort(1),
                                            turn.meter().fork(0.5, () -> false))
                                    .run(turn.space().instance(), Disturbances.NONE, 0, turn.meter()::isInterrupted)
                            instanceof Simulation.Done done) {
                offer(done.plan(), turn);
            }
        };
    }

    /** Killed attempts are dropped, and rejected jobs are placed in the room that the others leave. */
    static void offer(Plan plan, Turn<SearchSpace, Schedule> turn) {
        new ListScheduler(turn.space()).complete(plan).ifPresent(turn::offer);
    }
}
