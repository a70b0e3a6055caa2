package org.slotwise.solvers.cluster;

import static java.util.Objects.requireNonNull;

import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.SatParameters;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.model.cluster.bound.TimeGrain;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Meter;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;

/** The whole problem in CP-SAT: every rule, exactly, so that its bounds and refutations hold. */
final class ExactModel {
    private ExactModel() {}

    /** The number of choices and table entries, which is what time and memory grow with. */
    static long size(Instance instance) {
        Workload workload = instance.workload();
        Fleet fleet = instance.fleet();
        long size = 0;
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            long places = 0;
            for (int group : instance.eligibility().groups(stage)) {
                places += (long) fleet.groupSize(group)
                        * Math.max(1, fleet.group(group).storage().size());
            }
            size += workload.spec(stage).tasks()
                    * (places + instance.durations().suppliers(stage));
        }
        return size;
    }

    /** What a run has shown. */
    record Finding(CpSolverStatus status, BigInteger bound) {}

    /**
     * @param known a schedule to start from and to beat, or null
     * @param atLeast a proven bound
     */
    static Finding solve(
            SearchSpace space,
            @Nullable Schedule known,
            BigInteger atLeast,
            Meter meter,
            int workers,
            int seed,
            Consumer<Schedule> found) {
        Instance instance = space.instance();
        long grain = TimeGrain.of(instance);
        Schedule onTime = known != null && !known.score().isLate() ? known : null;
        boolean capped = onTime != null && space.objective() == Objective.MAKESPAN;
        long horizon = capped ? requireNonNull(onTime).makespan() : instance.horizon();
        TaskModel tasks = new TaskModel(space, Scope.whole(instance, horizon), grain);
        if (!tasks.build(meter)) {
            return new Finding(CpSolverStatus.UNKNOWN, atLeast);
        }
        ObjectiveModel objective = new ObjectiveModel(tasks, new CapacityModel(tasks, resource -> true));
        objective.requireDeadlines(job -> space.objective().enforcesDeadlines());
        Goal goal = objective.objective();
        goal.minimise(
                tasks.model,
                atLeast,
                onTime == null ? null : space.problem().scoring().units(onTime.toPlan(instance)));
        tasks.orderAlikeAndHint(known);
        CpSat.Ending ending = CpSat.solve(
                tasks.model, meter, workers, seed, ExactModel::tune, value -> found.accept(tasks.read(value)));
        if (ending.status() == CpSolverStatus.INFEASIBLE && onTime != null) {
            throw new IllegalStateException("the exact model has no room for a valid schedule");
        }
        // Without a solution, a search that was cut short can report a bound that it has not proved.
        return new Finding(
                ending.status(),
                ending.hasSolution() ? goal.units(ending.bound()).max(atLeast) : atLeast);
    }

    /** Quick restarts prove small schedules on a millisecond grain far sooner than the default search does. */
    static void tune(SatParameters.Builder parameters) {
        if (parameters.getNumWorkers() == 1) {
            parameters.setSearchBranching(SatParameters.SearchBranching.PORTFOLIO_WITH_QUICK_RESTART_SEARCH);
        }
    }

    /** The model as a tactic, on so many of CP-SAT's own threads. */
    static Tactic<SearchSpace, Schedule> tactic(int workers) {
        return turn -> {
            Finding finding = solve(
                    turn.space(),
                    turn.best().orElse(null),
                    turn.bound(),
                    turn.meter(),
                    workers,
                    turn.random().nextInt(),
                    turn::offer);
            switch (finding.status()) {
                case INFEASIBLE -> turn.refute(new ExactConflicts(turn.space(), turn.meter()).explain());
                case MODEL_INVALID -> turn.excuse("the scenario's times and amounts are too large for the exact model");
                default -> turn.prove(finding.bound());
            }
        };
    }
}
