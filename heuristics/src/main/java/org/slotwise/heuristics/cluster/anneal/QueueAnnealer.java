package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.model.solve.Meter;

/** Anneals a schedule by moving and swapping tasks among the nodes' queues. It serves every objective. */
public final class QueueAnnealer implements Annealing.Walk {
    private static final int TASKS_PER_STEP = 64;

    /** A move that disturbs more than this many times the mean queue is dropped: it is rarely worth its replay. */
    private static final int REACH = 6;

    private static final long HURRIED_STEPS_PER_TASK = 400;
    private static final int LEAST_REACH = 600;
    private static final int MOST_REACH = 6000;

    private final SearchSpace space;
    private final Queues queues;
    private final Replay replay;
    private final Ledger ledger;
    private final Moves moves;
    private final Consumer<Schedule> found;
    private final long reach;
    private Score best;
    private Score current;
    private long nextScoring;

    private QueueAnnealer(SearchSpace space, Schedule from, boolean hurried, Consumer<Schedule> found) {
        this.space = space;
        this.found = found;
        queues = new Queues(space, from);
        replay = new Replay(space, queues);
        Strain strain = Strain.of(space, queues, hurried);
        ledger = new Ledger(space, queues, strain);
        moves = new Moves(space, queues, strain, hurried);
        reach = Math.max(
                LEAST_REACH,
                Math.min(
                        MOST_REACH,
                        (long) REACH * Arrays.stream(queues.length).max().orElse(0)));
        best = from.score();
        current = best;
    }

    /** Temperatures are in typical durations. Each schedule that beats all before it goes to {@code found}. */
    public static void improve(
            SearchSpace space,
            Schedule from,
            double hot,
            double cold,
            Meter meter,
            SplittableRandom random,
            Consumer<Schedule> found) {
        QueueAnnealer annealer =
                new QueueAnnealer(space, from, meter.room() < HURRIED_STEPS_PER_TASK * space.taskCount(), found);
        Annealing.run(annealer, hot * space.typicalDuration(), cold * space.typicalDuration(), meter, random);
        annealer.score();
    }

    @Override
    public void cool(double progress) {
        score();
        ledger.adapt(progress, current.isLate());
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        long before = replay.work();

        if (!moves.edit(random, allowedRise)) {
            return random.nextInt(4) == 0 ? 1 : 0;
        }

        if (queues.updateDurations() && settles(allowedRise, before + reach)) {

            ledger.keep();
            queues.keep();
            if (replay.work() >= nextScoring) {
                score();
            }
        } else {
            queues.undo();
        }
        return 1 + (int) ((replay.work() - before) / TASKS_PER_STEP);
    }

    private boolean settles(double allowedRise, long workLimit) {
        while (true) {
            replay.round();
            boolean settled = queues.disturbance.isEmpty();
            if ((settled || !replay.mayGain()) && ledger.rise() > allowedRise) {
                return false;
            }
            if (settled || replay.work() > workLimit) {
                return settled;
            }
        }
    }

    /** Scoring reads every task, so it waits until the moves have done as much work. */
    private void score() {
        nextScoring = replay.work() + space.taskCount();
        current = space.scorer().score(queues.place, queues.times.start, queues.times.end);
        if (current.beats(best)) {
            best = current;
            found.accept(new Schedule(queues.place, queues.times.start, queues.times.end, current));
        }
    }
}
