package org.slotwise.heuristics.matching;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.slotwise.model.matching.Matching;

/** A partial matching under change, with the rows of each column in a linked list. */
public final class Assignment {
    private final int[] columnOf;
    private final int[] room;
    private final int[] first;
    private final int[] next;
    private final int[] previous;
    private long totalRoom;

    public Assignment(int rows, int columns, IntUnaryOperator capacity) {
        columnOf = new int[rows];
        next = new int[rows];
        previous = new int[rows];
        room = IntStream.range(0, columns).map(capacity).toArray();
        first = new int[columns];
        totalRoom = Arrays.stream(room).asLongStream().sum();
        Arrays.fill(columnOf, Matching.UNMATCHED);
        Arrays.fill(first, -1);
    }

    public int columnOf(int row) {
        return columnOf[row];
    }

    public int[] columns() {
        return columnOf.clone();
    }

    public boolean hasRoom() {
        return totalRoom > 0;
    }

    public boolean hasRoom(int column) {
        return room[column] > 0;
    }

    /** One of the column's rows, or -1. */
    public int firstRow(int column) {
        return first[column];
    }

    /** Another row of the same column, or -1. */
    public int nextRow(int row) {
        return next[row];
    }

    /** Moves each row of a path to the column that it reached, back from an open column to an unmatched row. */
    public void shift(int open, int[] reachedFrom) {
        room[open]--;
        totalRoom--;
        for (int column = open; column != Matching.UNMATCHED; ) {
            int row = reachedFrom[column];
            int left = columnOf[row];
            if (left != Matching.UNMATCHED) {
                unlink(row, left);
            }
            columnOf[row] = column;
            previous[row] = -1;
            next[row] = first[column];
            if (next[row] >= 0) {
                previous[next[row]] = row;
            }
            first[column] = row;
            column = left;
        }
    }

    private void unlink(int row, int column) {
        if (previous[row] >= 0) {
            next[previous[row]] = next[row];
        } else {
            first[column] = next[row];
        }
        if (next[row] >= 0) {
            previous[next[row]] = previous[row];
        }
    }
}
