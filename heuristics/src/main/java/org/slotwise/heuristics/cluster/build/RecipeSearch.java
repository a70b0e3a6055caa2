package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.solve.Meter;

/** Hill climbing over recipes: each step builds a whole schedule, so it makes changes that no small move can. */
public final class RecipeSearch {
    private final SearchSpace space;
    private final Recipes recipes;
    private final ListScheduler scheduler;
    private final Consumer<Schedule> found;
    private @Nullable Recipe best;
    private Score bestScore = new Score(Double.POSITIVE_INFINITY, 0);
    private int[] lateJobs = IntArrays.EMPTY_ARRAY;

    public RecipeSearch(SearchSpace space, Consumer<Schedule> found) {
        this.space = space;
        this.found = found;
        recipes = new Recipes(space);
        scheduler = new ListScheduler(space);
    }

    /** Tries the classic rules, and then varies the best. */
    public void run(Meter meter, SplittableRandom random) {
        List<Recipe> starts = new ArrayList<>(recipes.alternatives());
        starts.add(recipes.standard());
        for (Recipe recipe : starts) {
            attempt(recipe, meter);
        }
        while (best != null && !meter.isOver()) {
            attempt(recipes.vary(best, lateJobs, random), meter);
        }
    }

    private void attempt(Recipe recipe, Meter meter) {
        if (meter.isOver() || !scheduler.buildAll(recipe, meter::spend)) {
            return;
        }
        Board board = scheduler.board();
        Score score = board.score();
        if (score.beats(bestScore)) {
            found.accept(board.snapshot(score));
        }
        if (!bestScore.beats(score)) {
            best = recipe;
            bestScore = score;
            JobGraph jobs = space.instance().jobs();
            boolean byDeadline = score.isLate() || !space.objective().enforcesDeadlines();
            lateJobs = IntStream.range(0, jobs.count())
                    .filter(job -> byDeadline
                            ? jobs.lateness(job, board.jobEnd(job)) > 0
                            : (double) board.jobEnd(job) == score.units())
                    .toArray();
        }
    }
}
