package org.slotwise.solvers.planner;

import it.unimi.dsi.fastutil.ints.IntArrays;
import org.optaplanner.core.api.score.buildin.hardmediumsoftlong.HardMediumSoftLongScore;
import org.optaplanner.core.api.score.calculator.IncrementalScoreCalculator;

/** Scores a {@link Loading} incrementally: a change touches only the terms of one holder. */
public class LoadingScore implements IncrementalScoreCalculator<Loading, HardMediumSoftLongScore> {
    private static final double FULL = 1000;

    private long[][] loads = new long[0][];
    private int[] counts = IntArrays.EMPTY_ARRAY;
    private long overflows;
    private long value;
    private long unevenness;

    /** OptaPlanner makes one for each run. */
    public LoadingScore() {}

    @Override
    public void resetWorkingSolution(Loading loading) {
        loads = loading.holders.stream()
                .map(holder -> new long[holder.capacity.length])
                .toArray(long[][]::new);
        counts = new int[loads.length];
        overflows = 0;
        value = 0;
        unevenness = 0;
        loading.pieces.forEach(piece -> change(piece, 1));
    }

    private void change(Object entity, int sign) {
        Piece piece = (Piece) entity;
        Holder holder = piece.holder;
        if (holder != null) {
            count(holder, -1);
            for (int d = 0; d < piece.size.length; d++) {
                loads[holder.number][d] += sign * piece.size[d];
            }
            counts[holder.number] += sign;
            value += holder.earns ? sign * piece.worth : 0;
            count(holder, 1);
        }
    }

    /** Adds or takes back the holder's own terms. Fuller and emptier holders score more, which leads to empty ones. */
    private void count(Holder holder, int sign) {
        long[] load = loads[holder.number];
        double fill = 0;
        for (int d = 0; d < load.length; d++) {
            overflows += load[d] > holder.capacity[d] ? sign : 0;
            fill += Math.min(1, (double) load[d] / Math.max(1, holder.capacity[d])) * FULL / load.length;
        }
        value -= counts[holder.number] > 0 ? sign * holder.price : 0;
        unevenness += holder.price > 0 ? sign * (long) (fill * fill) : 0;
    }

    @Override
    public HardMediumSoftLongScore calculateScore() {
        return HardMediumSoftLongScore.of(-overflows, value, unevenness);
    }

    @Override
    public void beforeVariableChanged(Object entity, String variable) {
        change(entity, -1);
    }

    @Override
    public void afterVariableChanged(Object entity, String variable) {
        change(entity, 1);
    }

    @Override
    public void beforeEntityAdded(Object entity) {}

    @Override
    public void afterEntityAdded(Object entity) {
        change(entity, 1);
    }

    @Override
    public void beforeEntityRemoved(Object entity) {
        change(entity, -1);
    }

    @Override
    public void afterEntityRemoved(Object entity) {}
}
