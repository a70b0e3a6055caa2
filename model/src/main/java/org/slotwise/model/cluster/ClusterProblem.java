package org.slotwise.model.cluster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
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

    /** @throws InputException if the scenario is inconsistent, or lacks what the objective needs */
    public ClusterProblem(Scenario scenario, Objective objective) {
        this(new Instance(scenario), objective);
    }

    public ClusterProblem(Instance instance, Objective objective) {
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
