package org.slotwise.solvers.cluster;

import com.google.ortools.sat.CpSolverStatus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.bound.Conflict;
import org.slotwise.model.cluster.bound.DeadlineConflicts;
import org.slotwise.model.cluster.bound.TimeGrain;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.solve.Meter;
import org.slotwise.solvers.ortools.CpSat;

/** Explains a problem that CP-SAT has refuted: few jobs that still conflict, and the resource that they lack. */
final class ExactConflicts {
    /** Of the budget that is left, for each question put to the solver. */
    private static final double SHARE = 0.2;

    private final SearchSpace space;
    private final Instance instance;
    private final Meter meter;

    ExactConflicts(SearchSpace space, Meter meter) {
        this.space = space;
        this.meter = meter;
        instance = space.instance();
    }

    String explain() {
        List<Integer> due =
                space.objective().enforcesDeadlines() ? DeadlineConflicts.withDeadlines(instance.jobs()) : List.of();
        if (due.isEmpty()) {
            return "some task fits a node only if it takes no time, and no placement of its suppliers allows that";
        }
        List<Integer> jobs = new Conflict(due, "")
                .shrink(
                        others -> decide(others, resource -> true) == CpSolverStatus.INFEASIBLE
                                ? Optional.of(new Conflict(others, ""))
                                : Optional.empty(),
                        () -> !meter.isOver())
                .jobs();
        return new Conflict(jobs, "an exact search finds no way, " + scarcity(jobs)).describe(instance.jobs());
    }

    private String scarcity(List<Integer> jobs) {
        if (decide(jobs, resource -> false) == CpSolverStatus.INFEASIBLE) {
            return "because of the critical path with its transfers";
        }
        int[] resources = IntStream.range(0, instance.fleet().nodeCount())
                .flatMap(node -> Arrays.stream(space.packing().scarce(node)))
                .distinct()
                .toArray();
        // Leaves out each resource without which the jobs still conflict.
        BitSet scarce = new BitSet();
        Arrays.stream(resources).forEach(scarce::set);
        for (int i = resources.length - 1; i >= 0 && scarce.cardinality() > 1; i--) {
            scarce.clear(resources[i]);
            scarce.set(resources[i], decide(jobs, scarce::get) != CpSolverStatus.INFEASIBLE);
        }
        return "for want of "
                + scarce.stream().mapToObj(instance.resources()::name).collect(Collectors.joining(" and "));
    }

    /** Whether the jobs can meet their deadlines with nothing else to run but what they follow. */
    private CpSolverStatus decide(List<Integer> jobs, IntPredicate enforced) {
        Meter slice = meter.slice(SHARE);
        TaskModel tasks = new TaskModel(
                space, Scope.alone(instance, tasksNeededBy(jobs), instance.horizon()), TimeGrain.of(instance));
        if (!tasks.build(slice)) {
            return CpSolverStatus.UNKNOWN;
        }
        new ObjectiveModel(tasks, new CapacityModel(tasks, enforced)).requireDeadlines(jobs::contains);
        tasks.orderAlikeAndHint(null);
        return CpSat.solve(tasks.model, slice, 1, 0, ExactModel::tune, value -> {})
                .status();
    }

    private BitSet tasksNeededBy(List<Integer> jobs) {
        BitSet needed = new BitSet();
        BitSet tasks = new BitSet();
        jobs.forEach(needed::set);
        for (int job = needed.length() - 1; job >= 0; job = needed.previousSetBit(job - 1)) {
            Arrays.stream(instance.jobs().after(job)).forEach(needed::set);
            tasks.set(
                    instance.workload().firstTaskOfJob(job), instance.workload().firstTaskOfJob(job + 1));
        }
        return tasks;
    }
}
