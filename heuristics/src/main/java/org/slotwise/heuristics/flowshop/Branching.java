package org.slotwise.heuristics.flowshop;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Values all children of an {@link Ends} at once. Each loop runs over the jobs for one stage, with no branch in it, so
 * that the compiler turns it into vector instructions.
 */
final class Branching {
    /** Keeps 0 over 0 out of the ratios. */
    static final float TINY = 1e-3f;

    /** The jobs that some node of the level has left. The arrays below are by position in this one. */
    int[] jobs = IntArrays.EMPTY_ARRAY;

    /** By side: no order is shorter that has the job next on that side. */
    final int[][] bounds;

    /** The {@link Ends#idleness} of the side that was last weighed, with the job next. */
    final float[] idleness;

    private final FlowShopSpace space;
    private final int[] loads;
    private final int[][] times;
    private final float[][] realTimes;
    private final int[] ends;
    private final float[] realEnds;

    Branching(FlowShopSpace space) {
        this.space = space;
        loads = new int[space.stages];
        for (int cell = 0; cell < space.times.length; cell++) {
            loads[cell % space.stages] += space.times[cell];
        }
        times = new int[space.stages][space.jobs];
        realTimes = new float[space.stages][space.jobs];
        ends = new int[space.jobs];
        realEnds = new float[space.jobs];
        bounds = new int[2][space.jobs];
        idleness = new float[space.jobs];
    }

    void restrictTo(BitSet left) {
        jobs = left.stream().toArray();
        for (int i = 0; i < jobs.length; i++) {
            for (int stage = 0; stage < space.stages; stage++) {
                times[stage][i] = space.times[jobs[i] * space.stages + stage];
                realTimes[stage][i] = (float) times[stage][i];
            }
        }
    }

    /** A stage cannot start the job sooner, must then do all that is left, and then the other side. */
    void bound(Ends node, int side) {
        Arrays.fill(ends, 0, jobs.length, 0);
        Arrays.fill(bounds[side], 0, jobs.length, 0);
        for (int stage = 0, opposite = space.stages - 1; opposite >= 0; stage++, opposite--) {
            int real = side == 0 ? stage : opposite;
            int rest = loads[real]
                    - node.busy[side][stage]
                    - node.busy[1 - side][opposite]
                    + node.ends[1 - side][opposite];
            boundStage(ends, bounds[side], times[real], node.ends[side][stage], rest, jobs.length);
        }
    }

    private static void boundStage(int[] ends, int[] bounds, int[] times, int free, int rest, int count) {
        for (int i = 0; i < count; i++) {
            int start = max(ends[i], free);
            bounds[i] = max(bounds[i], start + rest);
            ends[i] = start + times[i];
        }
    }

    /** The compiler leaves a loop with Math.max in it scalar. */
    private static int max(int a, int b) {
        int excess = a - b;
        return a - (excess & (excess >> 31));
    }

    void weigh(Ends node, int side) {
        Arrays.fill(realEnds, 0, jobs.length, 0);
        Arrays.fill(idleness, 0, jobs.length, (float) space.stages);
        for (int stage = 0; stage < space.stages; stage++) {
            float[] ofStage = realTimes[side == 0 ? stage : space.stages - 1 - stage];
            weighStage(
                    realEnds,
                    idleness,
                    ofStage,
                    node.ends[side][stage] + TINY,
                    (float) node.busy[side][stage],
                    jobs.length);
        }
    }

    private static void weighStage(float[] ends, float[] idleness, float[] times, float free, float busy, int count) {
        for (int i = 0; i < count; i++) {
            float end = 0.5f * (ends[i] + free + Math.abs(ends[i] - free)) + times[i];
            ends[i] = end;
            idleness[i] -= (busy + times[i]) / end;
        }
    }
}
