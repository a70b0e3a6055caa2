package org.slotwise.heuristics.cluster.build;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.solve.Meter;

/** Balances the load first and orders the tasks afterwards, trying several ways to weigh what is urgent. */
public final class BalancedBuilder {
    private static final double BALANCING_SHARE = 0.85;
    private static final int MOST_TRIES = 40;

    private final SearchSpace space;
    private final Workload workload;
    private final Allocation allocation;
    private final double[] spans;
    private final long mostMemory;

    private BalancedBuilder(SearchSpace space, Allocation allocation) {
        this.space = space;
        this.allocation = allocation;
        workload = space.instance().workload();
        spans = IntStream.range(0, workload.stageCount())
                .mapToDouble(allocation::span)
                .toArray();
        mostMemory = IntStream.range(0, spans.length)
                .mapToLong(stage -> workload.spec(stage).memory())
                .reduce(1, Math::max);
    }

    /** The best schedule that it builds, unless the meter runs out first. */
    public static Optional<Schedule> build(SearchSpace space, Schedule from, Meter meter, SplittableRandom random) {
        Allocation allocation = LoadBalancer.balance(space, from, meter.slice(BALANCING_SHARE), random);
        BalancedBuilder builder = new BalancedBuilder(space, allocation);
        Dispatcher dispatcher = new Dispatcher(space, allocation);
        Schedule best = null;
        for (int tries = 0; tries < MOST_TRIES && !meter.isOver(); tries++) {
            double[] due = builder.dues(Draws.logUniform(random, 1, 20), 0, Draws.logUniform(random, 0.05, 3));
            double[] urgent = builder.dues(Draws.logUniform(random, 1, 3), Draws.logUniform(random, 0.02, 0.2), 0);
            Optional<Schedule> schedule =
                    dispatcher.run(due, urgent, Draws.logUniform(random, 0.02, 1), Draws.logUniform(random, 0.05, 3));
            meter.spend(space.taskCount() / 2 + 1);
            if (schedule.isEmpty()) {
                break;
            }
            best = best == null || schedule.get().score().beats(best.score()) ? schedule.get() : best;
        }
        return Optional.ofNullable(best);
    }

    /**
     * When each stage should end.
     *
     * @param stretch how many times their span the stages after it are given
     * @param early the share of the whole time by which all should end sooner
     * @param lead the share of the whole time that a follower with the most memory is given on top
     */
    private double[] dues(double stretch, double early, double lead) {
        double[] due = new double[spans.length];
        for (int stage = due.length - 1; stage >= 0; stage--) {
            due[stage] = (1 - early) * Math.min(allocation.level(), space.latestEnd(stage));
            for (int child : workload.children(stage)) {
                double bulk = lead * allocation.level() * workload.spec(child).memory() / mostMemory;
                due[stage] = Math.min(
                        due[stage],
                        due[child]
                                - stretch * spans[child]
                                - bulk
                                - workload.spec(child).delay());
            }
        }
        return due;
    }
}
