package org.slotwise.solvers.cluster;

import static java.util.Objects.requireNonNull;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Scoring;
import org.slotwise.solvers.cluster.CapacityModel.Use;
import org.slotwise.solvers.cluster.TaskModel.Choice;
import org.slotwise.solvers.cluster.TaskModel.Run;
import org.slotwise.solvers.ortools.Goal;

/** Deadlines and the six objectives, over the free tasks. On the whole problem each equals the {@link Scoring}. */
final class ObjectiveModel {
    private final TaskModel tasks;
    private final CapacityModel capacities;
    private final CpModel model;
    private final Instance instance;
    private final JobGraph jobs;
    private final Scoring scoring;

    ObjectiveModel(TaskModel tasks, CapacityModel capacities) {
        this.tasks = tasks;
        this.capacities = capacities;
        model = tasks.model;
        instance = tasks.space.instance();
        jobs = instance.jobs();
        scoring = tasks.space.problem().scoring();
    }

    void requireDeadlines(IntPredicate ofJob) {
        for (int job : tasks.jobs()) {
            if (jobs.deadline(job) != Limits.NONE && ofJob.test(job)) {
                tasks.ends(job).forEach(end -> model.addLessOrEqual(end, jobs.deadline(job) / tasks.grain));
            }
        }
    }

    /** The unweighted sum of lateness: the way back from a late schedule. */
    Goal lateness() {
        return excess(jobs::deadline, job -> BigInteger.ONE);
    }

    Goal objective() {
        return switch (scoring.objective()) {
            case MAKESPAN -> makespan();
            case RESPONSE -> excess(jobs::release, scoring::weight);
            case TARDINESS -> excess(jobs::deadline, scoring::weight);
            case MISSES -> misses();
            case COST, ENERGY -> spans();
        };
    }

    private Goal makespan() {
        IntVar last = tasks.newTime();
        Arrays.stream(tasks.jobs()).forEach(job -> tasks.ends(job).forEach(end -> model.addLessOrEqual(end, last)));
        long first = Math.max(
                tasks.scope.from(),
                Arrays.stream(tasks.jobs()).mapToLong(jobs::release).min().orElse(0));
        capacities.forEachNode(
                (node, free) -> capacities.coverLoad(node, free, LinearExpr.affine(last, 1, -(first / tasks.grain))));
        Goal goal = new Goal(tasks.grain);
        goal.add(last, tasks.latest(), BigInteger.ONE);
        return goal;
    }

    /** The weighted sum of how far each job ends past its mark. */
    private Goal excess(IntToLongFunction mark, IntFunction<BigInteger> weight) {
        Goal goal = new Goal(tasks.grain);
        for (int job : tasks.jobs()) {
            if (mark.applyAsLong(job) != Limits.NONE) {
                long from = Math.max(mark.applyAsLong(job) / tasks.grain, tasks.frozenEnd(job));
                long most = Math.max(0, tasks.latest() - from);
                IntVar past = model.newIntVar(0, most, "");
                tasks.ends(job).forEach(end -> model.addLessOrEqual(end, LinearExpr.affine(past, 1, from)));
                goal.add(past, most, weight.apply(job));
            }
        }
        return goal;
    }

    /** A job never needs to be rejected: running it last costs the same. */
    private Goal misses() {
        Goal goal = new Goal(1);
        for (int job : tasks.jobs()) {
            long deadline = jobs.deadline(job) / tasks.grain;
            if (jobs.deadline(job) != Limits.NONE && tasks.frozenEnd(job) <= deadline) {
                BoolVar late = model.newBoolVar("");
                tasks.ends(job)
                        .forEach(end -> model.addLessOrEqual(end, deadline).onlyEnforceIf(late.not()));
                goal.add(late, 1, scoring.weight(job));
            }
        }
        return goal;
    }

    private Goal spans() {
        Goal goal = new Goal(tasks.grain);
        capacities.forEachNode((node, free) -> {
            int group = instance.fleet().groupOf(node);
            long most = Math.max(
                    tasks.latest(),
                    tasks.scope.frozen() == null ? 0 : tasks.scope.frozen().makespan() / tasks.grain);
            IntVar first = model.newIntVar(0, most, "");
            IntVar span = model.newIntVar(0, most, "");
            LinearExpr last = LinearExpr.newBuilder().add(first).add(span).build();
            coverFrozen(node, first, last);
            for (Use use : free) {
                Run run = requireNonNull(use.run());
                Choice choice = requireNonNull(use.choice());
                model.addLessOrEqual(first, run.start()).onlyEnforceIf(choice.chosen());
                model.addLessOrEqual(run.end(), last).onlyEnforceIf(choice.chosen());
                model.addGreaterOrEqual(span, LinearExpr.term(choice.chosen(), choice.time()));
                addBusy(goal, run, choice, scoring.busyRate(group));
            }
            capacities.coverLoad(node, free, span);
            goal.add(span, most, scoring.spanRate(group));
        });
        return goal;
    }

    private void coverFrozen(int node, IntVar first, LinearExpr last) {
        Schedule frozen = tasks.scope.frozen();
        if (frozen != null) {
            int[] there = IntStream.range(0, instance.workload().taskCount())
                    .filter(task ->
                            tasks.scope.isFrozen(task) && instance.fleet().nodeOf(frozen.place(task)) == node)
                    .toArray();
            Arrays.stream(there)
                    .mapToLong(frozen::start)
                    .min()
                    .ifPresent(start -> model.addLessOrEqual(first, start / tasks.grain));
            Arrays.stream(there)
                    .mapToLong(frozen::end)
                    .max()
                    .ifPresent(end -> model.addGreaterOrEqual(last, end / tasks.grain));
        }
    }

    private void addBusy(Goal goal, Run run, Choice choice, BigInteger perMillicore) {
        Workload workload = instance.workload();
        BigInteger rate = perMillicore.multiply(
                BigInteger.valueOf(workload.spec(workload.stageOf(run.task())).millicores()));
        goal.add(choice.chosen(), 1, rate.multiply(BigInteger.valueOf(choice.time())));
        IntVar fetch = run.fetch();
        if (fetch != null && rate.signum() > 0) {
            IntVar fetchedHere = tasks.newTime();
            model.addGreaterOrEqual(fetchedHere, fetch).onlyEnforceIf(choice.chosen());
            goal.add(fetchedHere, tasks.latest(), rate);
        }
    }
}
