package org.slotwise.heuristics.cluster.build;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.solve.Meter;

/** Recipes as real genes: a few for the whole list schedule, and one for each job that moves its due date. */
public final class RecipeGenes {
    private static final int SHARED = 9;

    private final SearchSpace space;
    private final Recipes recipes;
    private final ListScheduler scheduler;
    private final List<Recipe> bases = new ArrayList<>();
    private final int jobs;

    public RecipeGenes(SearchSpace space) {
        this.space = space;
        recipes = new Recipes(space);
        scheduler = new ListScheduler(space);
        jobs = space.instance().jobs().count();
        bases.add(recipes.standard());
        bases.addAll(recipes.alternatives());
    }

    public int count() {
        return SHARED + jobs;
    }

    /** Genes of one half give the {@code list} solver's schedule. Empty if the meter runs out first. */
    public Optional<Schedule> decode(double[] genes, Meter meter) {
        return scheduler.buildAll(recipe(genes), meter::spend)
                ? Optional.of(scheduler.board().snapshot(scheduler.board().score()))
                : Optional.empty();
    }

    private Recipe recipe(double[] genes) {
        Recipe base = bases.get(Math.min(bases.size() - 1, (int) (Math.abs(2 * genes[0] - 1) * bases.size())));
        Recipe.Taste taste = base.taste();
        double span = recipes.orders().span();
        DoubleSummaryStatistics dues =
                IntStream.range(0, jobs).mapToDouble(base.due()).summaryStatistics();
        double reach = Math.abs(Encoding.shift(genes[1])) * span
                + Math.min(4 * span, Math.max(span / 4, dues.getMax() - dues.getMin()));
        Recipe varied = base.withDue(job -> base.due().applyAsDouble(job) + reach * Encoding.shift(genes[SHARED + job]))
                .withLookahead(base.lookahead() * factor(genes[2]))
                .withBulk(base.bulk() + 2 * span * Math.max(0, Encoding.shift(genes[3])))
                .withTaste(new Recipe.Taste(
                        taste.thrift() * factor(genes[4]),
                        taste.cohesion() * factor(genes[5]),
                        genes[6] > 0.7,
                        genes[7] > 0.6 ? Math.round(1000 * genes[7]) : 0));
        return space.objective().sumsNodes() ? varied.withHold((long) (base.hold() * 2 * genes[8])) : varied;
    }

    private static double factor(double gene) {
        return StrictMath.pow(16, 2 * gene - 1);
    }

    /** Offers each schedule that is the best so far. A late one costs more than any that is on time. */
    public static Encoding encoding(Turn<SearchSpace, Schedule> turn) {
        RecipeGenes genes = new RecipeGenes(turn.space());
        return new Encoding(
                genes.count(),
                1,
                values -> genes.decode(values, turn.meter())
                        .map(schedule -> {
                            turn.offer(schedule);
                            return schedule.score().asOneNumber();
                        })
                        .orElse(Double.MAX_VALUE));
    }
}
