package org.slotwise.heuristics.cluster.anneal;

import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.plan.Objective;

/**
 * A smooth stand-in for an objective: a sum over tasks, nodes and jobs, so that a move changes few terms. The
 * objective itself is flat for most moves; the strain also rewards those that make room for a later gain. Its unit is
 * about a millisecond of one task.
 */
interface Strain {
    double ofTask(int task);

    default double ofNode(int node) {
        return 0;
    }

    default double ofJob(int job, long end) {
        return 0;
    }

    /** Lets the strain follow the search. All terms are computed anew afterwards. */
    default void adapt(double progress) {}

    /** About what a millisecond of a whole node adds; 0 if time saved need not lower the strain. */
    default double price(int node) {
        return 0;
    }

    /** About the least that the node's terms can rise, in any order, if its load changes so; negative if they may fall. */
    default double leastRise(int node, double addedLoad) {
        return 0;
    }

    static Strain of(SearchSpace space, Queues queues, boolean hurried) {
        if (space.objective() == Objective.MAKESPAN) {
            return new TailStrain(space, queues, hurried);
        }
        return space.objective().sumsJobs() ? new JobStrain(space, queues.times) : new SpanStrain(space, queues);
    }
}
