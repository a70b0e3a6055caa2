package org.slotwise.heuristics.cluster.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Scorer;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.ServerGroup;

/** The recipes worth trying for an objective, and small changes to them. */
public final class Recipes {
    private static final Recipe.Taste BALANCED = new Recipe.Taste(0.5, 1, false, 0);

    private final SearchSpace space;
    private final JobOrders orders;
    private final int[] cheapestFirst;
    private final long lastRelease;

    public Recipes(SearchSpace space) {
        this.space = space;
        orders = new JobOrders(space);
        Fleet fleet = space.instance().fleet();
        Scorer scorer = space.scorer();
        cheapestFirst = Buckets.sorted(fleet.nodeCount(), node -> {
            ServerGroup server = fleet.server(node);
            double power =
                    Math.max(1, server.usableMillicores()) * server.speed().approximate();
            return (scorer.spanRate(node) + scorer.busyRate(node) * server.usableMillicores()) / power;
        });
        JobGraph jobs = space.instance().jobs();
        lastRelease = IntStream.range(0, jobs.count())
                .mapToLong(space.paths()::jobHead)
                .max()
                .orElse(0);
    }

    JobOrders orders() {
        return orders;
    }

    /** The rule of the {@code list} solver. */
    public Recipe standard() {

        return switch (space.objective()) {
            case MAKESPAN -> of(orders.together(), 1);
            case RESPONSE -> of(orders.bySize(), Recipe.UNLIMITED_LOOKAHEAD);
            case TARDINESS -> punctual();
            case MISSES -> of(orders.sheddingLate(0.9), Recipe.UNLIMITED_LOOKAHEAD);
            case COST, ENERGY -> onCheapest(1, lastRelease);
        };
    }

    /** Earliest deadline first, on all nodes. */
    public Recipe punctual() {
        return of(orders.byDeadline(), Recipe.UNLIMITED_LOOKAHEAD);
    }

    /** Others to start from, the likeliest first. */
    List<Recipe> alternatives() {
        List<Recipe> recipes = new ArrayList<>();
        if (space.objective().sumsNodes()) {
            for (int count = cheapestFirst.length; count > 0; count = count * 2 / 3) {
                recipes.add(onCheapest(count, lastRelease));
                recipes.add(onCheapest(count, 0));
            }
        } else if (space.objective() == Objective.MAKESPAN) {
            recipes.add(of(orders.together(), 1).withBulk(orders.span()));
            recipes.add(of(orders.together(), 0).withBulk(orders.span() / 3));
            recipes.add(of(orders.together(), 0).withTaste(Recipe.Taste.EARLIEST_FINISH));
            recipes.add(of(orders.together(), Recipe.UNLIMITED_LOOKAHEAD));
        } else {
            recipes.add(of(orders.byFluidEnd(), Recipe.UNLIMITED_LOOKAHEAD));
            recipes.add(of(orders.bySize(), 2));
        }
        if (space.instance().jobs().hasDeadlines()) {
            recipes.add(punctual());
            recipes.add(of(orders.together(), 1));
        }
        for (int i = 0; i < 4 && space.objective() == Objective.MISSES; i++) {
            recipes.add(of(orders.sheddingLate(1 - 0.15 * i), Recipe.UNLIMITED_LOOKAHEAD));
        }
        return recipes;
    }

    private static Recipe of(IntToDoubleFunction due, double lookahead) {
        return new Recipe(due, lookahead, 0, BALANCED, new Recipe.Any(), 0);
    }

    private Recipe onCheapest(int count, long hold) {
        BitSet open = new BitSet();
        Arrays.stream(cheapestFirst, 0, count).forEach(open::set);
        return of(space.instance().jobs().hasDeadlines() ? orders.byDeadline() : orders.together(), 1)
                .withNodes(new Recipe.Preferred(open))
                .withHold(hold);
    }

    /** The recipe with one thing changed; {@code lateJobs} are those that it made late, or finished last. */
    Recipe vary(Recipe recipe, int[] lateJobs, SplittableRandom random) {
        if (space.objective().sumsNodes() && Draws.chance(random, 0.6)) {
            return Draws.chance(random, 0.25)
                    ? recipe.withHold(random.nextLong(lastRelease + 1 + lastRelease / 4))
                    : recipe.withNodes(varyNodes(recipe.nodes(), random));
        }
        double pick = random.nextDouble();
        if (pick < 0.1) {
            return recipe.withLookahead(
                    Draws.chance(random, 0.2) ? Recipe.UNLIMITED_LOOKAHEAD : Draws.logUniform(random, 0.05, 20));
        }
        if (pick < 0.2) {
            return recipe.withBulk(Draws.chance(random, 0.1) ? 0 : Draws.logUniform(random, 0.02, 4) * orders.span());
        }
        if (pick < 0.45) {
            return recipe.withTaste(Recipe.Taste.random(random));
        }
        double[] due = IntStream.range(0, space.instance().jobs().count())
                .mapToDouble(recipe.due())
                .toArray();
        double range =
                Arrays.stream(due).max().orElse(0) - Arrays.stream(due).min().orElse(0);
        double reach = Draws.logUniform(random, 0.01, 1) * Math.max(range, orders.span());
        if (lateJobs.length > 0 && random.nextBoolean()) {
            due[Draws.oneOf(random, lateJobs)] -= reach;
        } else {
            for (int changes = 1 + Draws.small(random, due.length); changes > 0; changes--) {
                due[random.nextInt(due.length)] += reach * (random.nextDouble() - 0.5);
            }
        }
        return recipe.withDue(job -> due[job]);
    }

    private Recipe.Nodes varyNodes(Recipe.Nodes nodes, SplittableRandom random) {
        BitSet open = new BitSet();
        if (nodes instanceof Recipe.Preferred preferred) {
            open.or(preferred.open());
        } else {
            open.set(0, cheapestFirst.length);
        }
        int[] used = Arrays.stream(cheapestFirst).filter(open::get).toArray();
        int[] unused =
                Arrays.stream(cheapestFirst).filter(node -> !open.get(node)).toArray();
        int kind = random.nextInt(3);
        if (kind != 0 && used.length > 0) {
            open.clear(used[used.length - 1 - Draws.small(random, used.length)]);
        }
        if (kind != 1 && unused.length > 0) {
            open.set(unused[Draws.small(random, unused.length)]);
        }
        return new Recipe.Preferred(open);
    }
}
