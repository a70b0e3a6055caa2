package org.slotwise.model.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.Checker;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.plan.PlanMetrics;
import org.slotwise.model.cluster.plan.Scoring;
import org.slotwise.model.cluster.scenario.Scenario;

/** A scenario to be planned for one objective. */
public final class ClusterProblem implements Problem<Plan> {
    public static final String KIND = "cluster";

    private final Instance instance;
    private final Scoring scoring;
    private final @Nullable Objective second;

    /** @throws InputException if the scenario is inconsistent, or lacks what the objective needs */
    public ClusterProblem(Scenario scenario, Objective objective) {
        this(new Instance(scenario), objective);
    }

    public ClusterProblem(Instance instance, Objective objective) {
        this(instance, objective, null);
    }

    /** Two objectives to trade off. If only one of them allows late jobs, it is made the first, so that deadlines are no constraints. */
    public static ClusterProblem tradeOff(Instance instance, Objective one, Objective other) {
        if (one == other) {
            throw new InputException("both objectives are " + one.key() + "; give two that differ");
        }
        boolean swapped = one.enforcesDeadlines() && !other.enforcesDeadlines();
        return new ClusterProblem(instance, swapped ? other : one, swapped ? one : other);
    }

    private ClusterProblem(Instance instance, Objective objective, @Nullable Objective second) {
        this.second = second == null ? null : new Scoring(instance, second).objective();
        this.instance = instance;
        this.scoring = new Scoring(instance, objective);
    }

    public Instance instance() {
        return instance;
    }

    public Scoring scoring() {
        return scoring;
    }

    public Objective objective() {
        return scoring.objective();
    }

    public Optional<Objective> secondObjective() {
        return Optional.ofNullable(second);
    }

    /** Refuses a trade-off on behalf of a solver that cannot make one. */
    public void requireOneObjective(String solver) {
        if (second != null) {
            throw new InputException("the solver " + solver + " takes one objective; for two, use --solver nsga2");
        }
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return objective().key();
    }

    @Override
    public String describe() {
        return Amounts.count(instance.jobs().count(), "job") + ", "
                + Amounts.count(instance.workload().taskCount(), "task") + ", "
                + Amounts.count(instance.fleet().nodeCount(), "node");
    }

    @Override
    public Verdict check(Plan plan) {
        if (!plan.instance().scenario().equals(instance.scenario())) {
            throw new IllegalArgumentException("the plan is for another scenario");
        }
        return Verdict.of(
                Checker.check(plan),
                () -> new Verdict.Valid(scoring.value(plan), lateness(plan), PlanMetrics.of(plan)));
    }

    private @Nullable String lateness(Plan plan) {
        JobGraph jobs = instance.jobs();
        long[] ends = plan.jobEnds();
        List<String> faults = new ArrayList<>();
        for (int job = 0; job < ends.length; job++) {
            if (plan.isRejected(job) && objective() != Objective.MISSES) {
                faults.add(jobs.names().get(job) + " is rejected");
            } else if (objective().enforcesDeadlines() && jobs.lateness(job, ends[job]) > 0) {
                faults.add(jobs.names().get(job) + " is " + Amounts.time(jobs.lateness(job, ends[job])) + " late");
            }
        }
        return faults.isEmpty() ? null : String.join(", ", faults);
    }
}
