package org.slotwise.model.cluster.scenario;

import java.util.List;
import org.slotwise.model.Limits;

/**
 * A cluster and the jobs to run on it.
 *
 * @param seed places the replicas that the scenario does not spell out
 */
public record Scenario(long seed, Cluster cluster, List<Job> jobs) {
    public static final long DEFAULT_SEED = 1;

    public Scenario {
        jobs = List.copyOf(jobs);
        Limits.tasks(jobs.stream().mapToLong(Job::taskCount).sum());
    }

    public Scenario(Cluster cluster, List<Job> jobs) {
        this(DEFAULT_SEED, cluster, jobs);
    }

    public int taskCount() {
        return jobs.stream().mapToInt(Job::taskCount).sum();
    }
}
