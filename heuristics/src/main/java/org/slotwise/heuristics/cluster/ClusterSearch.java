package org.slotwise.heuristics.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.build.Recipe;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.model.cluster.bound.LowerBound;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;

/** A search in rounds. In each, every thread runs a {@link Tactic} from the best schedule so far. */
public final class ClusterSearch {
    private final Incumbent incumbent;
    private final Meter meter;
    private final int threads;
    private final SplittableRandom random;
    private int turns;

    ClusterSearch(SearchSpace space, Settings settings, Meter meter) {
        this.meter = meter;
        incumbent = new Incumbent(space, meter, settings.listener());
        threads = settings.threads();
        random = new SplittableRandom(settings.seed());
    }

    /** Makes the first plan and the bound, which no budget cuts short. */
    void begin(List<Recipe> recipes) {
        Runnable bound = () -> incumbent.prove(
                LowerBound.of(space().analysis(), space().problem().scoring()));
        Runnable plan = () -> planFirst(recipes);
        if (threads > 1) {
            Crew.run(List.of(plan, bound));
        } else {
            bound.run();
            plan.run();
        }
    }

    private void planFirst(List<Recipe> recipes) {
        ListScheduler scheduler = new ListScheduler(space());
        for (Recipe recipe : recipes) {
            if (best().map(first -> first.score().isLate()).orElse(true)) {
                scheduler.build(recipe).ifPresent(first -> incumbent.offer(first, true, turns++));
            }
        }
    }

    public SearchSpace space() {
        return incumbent.space();
    }

    public int threads() {
        return threads;
    }

    /** About how many steps each thread has left. */
    public long room() {
        return meter.room();
    }

    public Optional<Schedule> best() {
        return incumbent.copy().best();
    }

    public boolean isOver() {
        return incumbent.isSettled() || meter.isOver();
    }

    /** Gives a share of the remaining budget to a tactic on each thread, counted from 0. */
    public void round(double share, IntFunction<Tactic> tacticOfThread) {
        if (isOver()) {
            return;
        }
        AtomicBoolean failed = new AtomicBoolean();
        // One thread's success must not cut another short in a counted run, or the plan would depend on timing.
        BooleanSupplier done =
                meter.isCounted() && threads > 1 ? failed::get : () -> failed.get() || incumbent.isSettled();
        List<Runnable> work = new ArrayList<>();
        List<Meter> meters = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            Turn turn = new Turn(incumbent, turns++, meter.fork(share, done), random.split());
            Tactic tactic = tacticOfThread.apply(thread);
            meters.add(turn.meter());
            work.add(() -> {
                try {
                    tactic.run(turn);
                } catch (RuntimeException | Error e) {
                    failed.set(true);
                    throw e;
                }
            });
        }
        Crew.run(work);
        meter.spend(Math.max(1, meters.stream().mapToLong(Meter::spent).max().orElse(0)));
    }

    Outcome<Plan> outcome() {
        return incumbent.outcome();
    }
}
