package org.slotwise.model.cluster.scenario;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slotwise.model.Limits;

/**
 * A cluster and the jobs to run on it.
 *
 * @param seed places the replicas that the scenario does not spell out
 */
public record Scenario(long seed, Cluster cluster, List<Job> jobs, Scheduling scheduling) {
    public static final long DEFAULT_SEED = 1;

    public Scenario {
        jobs = List.copyOf(jobs);
        Limits.tasks(jobs.stream().mapToLong(Job::taskCount).sum());
    }

    public Scenario(long seed, Cluster cluster, List<Job> jobs) {
        this(seed, cluster, jobs, Scheduling.DEFAULT);
    }

    public Scenario(Cluster cluster, List<Job> jobs) {
        this(DEFAULT_SEED, cluster, jobs);
    }

    public int taskCount() {
        return jobs.stream().mapToInt(Job::taskCount).sum();
    }

    /** The same jobs on another cluster. Data that they read and it lacks comes along, on its default tier. */
    public Scenario withCluster(Cluster other) {
        Set<String> read = jobs.stream()
                .flatMap(job -> job.stages().stream())
                .flatMap(stage -> Stream.ofNullable(stage.dataset()))
                .collect(Collectors.toCollection(HashSet::new));
        other.data().forEach(set -> read.remove(set.name()));
        Cluster storing = other;
        for (DataSet set : cluster.data()) {
            storing = read.contains(set.name()) ? storing.storing(set.name(), set.size(), set.replication()) : storing;
        }
        return new Scenario(seed, storing, jobs, scheduling);
    }

    public Scenario withJobs(List<Job> others) {
        return new Scenario(seed, cluster, others, scheduling);
    }

    public Scenario withScheduling(Scheduling other) {
        return new Scenario(seed, cluster, jobs, other);
    }
}
