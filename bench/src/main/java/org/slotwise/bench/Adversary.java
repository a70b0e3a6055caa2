package org.slotwise.bench;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

/**
 * Searches a family for a small instance on which one solver does worst against another. A step changes a few of the
 * random values that the instance was made from, so every instance tried is one of the family.
 */
public record Adversary(
        Family family,
        String victim,
        String rival,
        @Nullable Objective objective) {
    private static final long SOLVER_EFFORT = 20_000;
    private static final int STEPS_PER_FRESH_START = 10;

    /** The ratio is the victim's value over the rival's, or the other way round where more is better. */
    public record Worst(Problem<?> problem, double ratio) {}

    /** The same order and steps give the same instance. */
    public Worst search(Order order, int steps) {
        Random random = new Random(order.seed());
        Order base = order;
        Map<Integer, Double> loaded = Map.of();
        Family.Drawn drawn = family.draw(base, loaded);
        double ratio = ratio(drawn.problem());
        for (int step = 0; step < steps; step++) {
            boolean fresh = step * STEPS_PER_FRESH_START < steps;
            Order tried = fresh ? order.withSeed(random.nextLong()) : base;
            Map<Integer, Double> changed = new HashMap<>(fresh ? Map.of() : loaded);
            for (int changes = fresh ? 0 : 1 + random.nextInt(3); changes > 0; changes--) {
                // Bad cases lie at the ends of the ranges more often than between them.
                changed.put(
                        random.nextInt(Math.max(1, drawn.throwsMade())),
                        0.499 * (1 - StrictMath.cos(Math.PI * random.nextDouble())));
            }
            Family.Drawn next = family.draw(tried, changed);
            double reached = ratio(next.problem());
            if (reached >= ratio) {
                base = tried;
                loaded = changed;
                drawn = next;
                ratio = reached;
            }
        }
        return new Worst(drawn.problem(), ratio);
    }

    /** 0 unless both have a value above 0 that meets the deadlines. */
    private double ratio(Problem<?> drawn) {
        Problem<?> problem = objective != null && drawn instanceof ClusterProblem cluster
                ? new ClusterProblem(cluster.instance(), objective)
                : drawn;
        double[] values = Stream.of(victim, rival)
                .map(solver -> Solvers.solve(
                                problem,
                                solver,
                                Settings.ofEffort(SOLVER_EFFORT).withThreads(1))
                        .answer())
                .mapToDouble(answer -> answer instanceof Answer.Solved<?> solved
                        ? solved.value().doubleValue()
                        : 0)
                .toArray();
        return values[0] <= 0 || values[1] <= 0
                ? 0
                : problem.maximises() ? values[1] / values[0] : values[0] / values[1];
    }
}
