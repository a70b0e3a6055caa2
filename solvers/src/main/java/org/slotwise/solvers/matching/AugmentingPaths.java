package org.slotwise.solvers.matching;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.matching.Assignment;
import org.slotwise.model.Limits;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;

/**
 * Successive shortest augmenting paths with column prices (Jonker and Volgenant, 1987), for any shape and capacities.
 * Dijkstra's search runs on the {@link ShortLists}; a row's floor is an event in the same heap, so the rest of the row
 * is read only if it could matter. Exact, and O(rows × pairs × log) at worst.
 */
final class AugmentingPaths {
    private final MatchingProblem problem;
    private final ShortLists lists;
    private final long[] prices;
    /** The column that takes the rows that stay unmatched. Rows are numbered after it in the frontier. */
    private final int spare;

    private final Assignment assigned;
    private final Frontier frontier;
    private final long[] paid;
    private final long[] base;
    private final int[] refreshed;
    private final int[] reached;
    private final int[] reachedFrom;
    private final long[] reachedFor;
    private final IntArrayList scanned = new IntArrayList();
    private int search;
    private int open;
    private long openDistance;
    private long work;

    AugmentingPaths(MatchingProblem problem, ShortLists lists) {
        this.problem = problem;
        this.lists = lists;
        prices = lists.prices;
        spare = problem.columns();
        assigned = new Assignment(
                problem.rows(), spare + 1, column -> column == spare ? problem.surplus() : problem.capacity(column));
        frontier = new Frontier(spare + 1 + problem.rows());
        paid = new long[problem.rows()];
        base = new long[problem.rows()];
        refreshed = new int[problem.rows()];
        reached = new int[spare + 1];
        reachedFrom = new int[spare + 1];
        reachedFor = new long[spare + 1];
    }

    /** The pairs looked at so far, besides those that the lists read. */
    long work() {
        return work;
    }

    /** Matches the row at the least cost; false if no path leads to a column with room. */
    boolean add(int root) {
        search++;
        open = -1;
        openDistance = Limits.NONE;
        scanned.clear();
        frontier.clear();
        visit(root, 0);
        while (frontier.least() < openDistance) {
            int next = frontier.take();
            if (next > spare) {
                lookFurther(next - spare - 1);
                continue;
            }
            scanned.add(next);
            for (int row = assigned.firstRow(next); row >= 0; row = assigned.nextRow(row)) {
                visit(row, frontier.keys[next] - (paid[row] - prices[next]));
            }
        }
        if (open >= 0) {
            augment();
        }
        return open >= 0;
    }

    private void visit(int row, long distance) {
        base[row] = distance;
        if (problem.surplus() > 0) {
            relax(row, spare, 0);
        }
        for (int i = row * ShortLists.LENGTH, end = i + lists.lengths[row]; i < end; i++) {
            relax(row, lists.columns[i], lists.costs[i]);
        }
        work += lists.lengths[row];
        if (lists.floors[row] != Limits.NONE && distance + lists.floors[row] < openDistance) {
            frontier.put(spare + 1 + row, distance + lists.floors[row]);
        }
    }

    /** The row's floor has been reached: first its list is made anew, and if that floor is reached too, all is read. */
    private void lookFurther(int row) {
        if (refreshed[row] != search) {
            refreshed[row] = search;
            lists.refresh(row);
            visit(row, base[row]);
            return;
        }
        for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
            relax(row, problem.column(row, pair), problem.costs().get(pair));
        }
        work += problem.firstPair(row + 1) - problem.firstPair(row);
    }

    private void relax(int row, int column, long cost) {
        long distance = base[row] + cost - prices[column];
        if (distance >= openDistance || (reached[column] == search && distance >= frontier.keys[column])) {
            return;
        }
        reached[column] = search;
        reachedFrom[column] = row;
        reachedFor[column] = cost;
        if (assigned.hasRoom(column)) {
            frontier.keys[column] = distance;
            open = column;
            openDistance = distance;
        } else {
            frontier.put(column, distance);
        }
    }

    private void augment() {
        for (int i = 0; i < scanned.size(); i++) {
            prices[scanned.getInt(i)] += frontier.keys[scanned.getInt(i)] - openDistance;
        }
        for (int column = open; column != Matching.UNMATCHED; column = assigned.columnOf(reachedFrom[column])) {
            paid[reachedFrom[column]] = reachedFor[column];
        }
        assigned.shift(open, reachedFrom);
    }

    /** Once every row is added. The spare column's price moves to the others, so that it is 0. */
    Matching matching() {
        int[] columns = assigned.columns();
        long[] rowPrices = new long[columns.length];
        Arrays.setAll(rowPrices, row -> paid[row] - prices[columns[row]] + prices[spare]);
        long[] columnPrices = IntStream.range(0, spare)
                .mapToLong(column -> prices[column] - prices[spare])
                .toArray();
        Arrays.setAll(columns, row -> columns[row] == spare ? Matching.UNMATCHED : columns[row]);
        return new Matching(
                IntList.of(columns), new Matching.Prices(LongList.of(rowPrices), LongList.of(columnPrices)));
    }
}
