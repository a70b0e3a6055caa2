package org.slotwise.heuristics.flowshop;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.flowshop.Permutation;

/**
 * Ruiz and Stützle (2007): takes a few jobs out, puts each back at its best place, then reinserts every job until none
 * gains. The result is accepted as in annealing at a fixed temperature.
 */
public final class IteratedGreedy implements Annealing.Walk {
    /** In mean times of a job on a stage. */
    private static final double TEMPERATURE = 0.04;

    private static final int MOST_REMOVED = 5;
    private static final int CELLS_PER_STEP = 500;

    private final Turn<FlowShopSpace, Costed<Permutation>> turn;
    private final FlowShopSpace space;
    private final Sequence sequence;
    private int[] current;
    private int makespan;
    private int least;

    private IteratedGreedy(Turn<FlowShopSpace, Costed<Permutation>> turn) {
        this.turn = turn;
        space = turn.space();
        sequence = new Sequence(space);
        Costed<Permutation> start = turn.best().orElseThrow();
        current = start.solution().order().toIntArray();
        makespan = space.coarse(start.cost());
        least = makespan;
    }

    public static void search(Turn<FlowShopSpace, Costed<Permutation>> turn) {
        double temperature = TEMPERATURE * turn.space().meanTime();
        Annealing.run(new IteratedGreedy(turn), temperature, temperature, turn.meter(), turn.random());
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        sequence.load(current);
        int[] removed = new int[Math.min(current.length, Draws.between(random, 2, MOST_REMOVED + 1))];
        Arrays.setAll(removed, i -> sequence.removeAt(Draws.below(random, sequence.size())));
        int reached = makespan;
        for (int job : removed) {
            reached = insert(job, random);
        }
        int[] jobs = current.clone();
        Draws.shuffle(random, jobs);
        int steps = 1 + space.times.length / CELLS_PER_STEP;
        for (int i = 0, idle = 0; idle < jobs.length && turn.meter().spend(steps); i = (i + 1) % jobs.length) {
            int after = insert(sequence.removeAt(sequence.positionOf(jobs[i])), random);
            idle = after < reached ? 0 : idle + 1;
            reached = after;
        }
        if (reached <= makespan + allowedRise) {
            current = sequence.toArray();
            makespan = reached;
        }
        if (makespan < least) {
            least = makespan;
            turn.offer(space.costed(current));
        }
        return removed.length * steps + 1;
    }

    private int insert(int job, SplittableRandom random) {
        return sequence.insertBest(job, Draws.below(random, sequence.size() + 1));
    }
}
