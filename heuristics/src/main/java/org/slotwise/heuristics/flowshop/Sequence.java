package org.slotwise.heuristics.flowshop;

import java.util.Arrays;

/**
 * A partial order of jobs, with Taillard's (1990) heads and tails, so that all places for a job are valued in O(nm).
 * Heads and tails that a change leaves true are not computed again.
 */
final class Sequence {
    private final int[] times;
    private final int stages;
    private final int[] order;

    /** Row k: when each stage ends the first k jobs. */
    private final int[] heads;

    /** Row k: how long the last k jobs take from their start on each stage. */
    private final int[] tails;

    private int size;
    private int trueHeads;
    private int trueTails;

    Sequence(FlowShopSpace space) {
        times = space.times;
        stages = space.stages;
        order = new int[space.jobs];
        heads = new int[(space.jobs + 1) * stages];
        tails = new int[heads.length];
    }

    void load(int[] jobs) {
        System.arraycopy(jobs, 0, order, 0, jobs.length);
        size = jobs.length;
        trueHeads = 0;
        trueTails = 0;
    }

    int size() {
        return size;
    }

    int[] toArray() {
        return Arrays.copyOf(order, size);
    }

    int positionOf(int job) {
        int position = 0;
        while (order[position] != job) {
            position++;
        }
        return position;
    }

    int removeAt(int position) {
        int job = order[position];
        size--;
        System.arraycopy(order, position + 1, order, position, size - position);
        trueHeads = Math.min(trueHeads, position);
        trueTails = Math.min(trueTails, size - position);
        return job;
    }

    /** Puts the job where the order ends soonest, on a tie the first such place from {@code from} on, and returns that end. */
    int insertBest(int job, int from) {
        refresh();
        int best = Integer.MAX_VALUE;
        int bestPosition = 0;
        for (int i = 0, position = from; i <= size; i++, position = position == size ? 0 : position + 1) {
            int makespan = makespanWith(job * stages, position * stages, (size - position) * stages, best);
            if (makespan < best) {
                best = makespan;
                bestPosition = position;
            }
        }
        System.arraycopy(order, bestPosition, order, bestPosition + 1, size - bestPosition);
        order[bestPosition] = job;
        trueHeads = bestPosition;
        trueTails = size - bestPosition;
        size++;
        return best;
    }

    private int makespanWith(int job, int head, int tail, int enough) {
        int end = 0;
        int makespan = 0;
        for (int stage = 0; stage < stages && makespan < enough; stage++) {
            end = Math.max(end, heads[head + stage]) + times[job + stage];
            makespan = Math.max(makespan, end + tails[tail + stage]);
        }
        return makespan;
    }

    private void refresh() {
        for (; trueHeads < size; trueHeads++) {
            int row = trueHeads * stages;
            int job = order[trueHeads] * stages;
            for (int stage = 0, end = 0; stage < stages; stage++) {
                end = Math.max(end, heads[row + stage]) + times[job + stage];
                heads[row + stages + stage] = end;
            }
        }
        for (; trueTails < size; trueTails++) {
            int row = trueTails * stages;
            int job = order[size - 1 - trueTails] * stages;
            for (int stage = stages - 1, end = 0; stage >= 0; stage--) {
                end = Math.max(end, tails[row + stage]) + times[job + stage];
                tails[row + stages + stage] = end;
            }
        }
    }
}
