package org.slotwise.model.cluster.bound;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slotwise.model.cluster.instance.JobGraph;

/**
 * Jobs whose deadlines cannot all be met.
 *
 * @param cause what is scarce, in words
 */
public record Conflict(List<Integer> jobs, String cause) {
    public Conflict {
        jobs = jobs.stream().sorted().toList();
    }

    public String describe(JobGraph graph) {
        String names = jobs.stream().map(graph.names()::get).collect(Collectors.joining(", "));
        return jobs.size() == 1
                ? "job " + names + " cannot meet its deadline: " + cause
                : "jobs " + names + " cannot all meet their deadlines: " + cause;
    }

    /** Drops each job without which the prover still finds a conflict, for as long as it may go on. */
    public Conflict shrink(Function<List<Integer>, Optional<Conflict>> prover, BooleanSupplier mayGoOn) {
        Conflict smallest = this;
        for (Integer job : jobs) {
            if (smallest.jobs.size() > 1
                    && Collections.binarySearch(smallest.jobs, job) >= 0
                    && mayGoOn.getAsBoolean()) {
                List<Integer> others = smallest.jobs.stream()
                        .filter(other -> !other.equals(job))
                        .toList();
                smallest = prover.apply(others).orElse(smallest);
            }
        }
        return smallest;
    }
}
