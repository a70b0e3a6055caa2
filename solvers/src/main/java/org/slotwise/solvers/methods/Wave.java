package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Exact;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;

/** Waiting tasks and the free slots of some nodes, as a matching problem. */
final class Wave {
    /** Rows times columns of one problem; what is left over is matched in the next. */
    private static final int MOST_PAIRS = 250_000;

    private static final int SPARE_ROWS = 16;
    private static final int MOST_NODES = 500;

    /** What a task costs on a node, or {@link Limits#NONE} if it may not go there. */
    interface Cost {
        long of(int task, int node);
    }

    private final Control control;
    private final IntArrayList nodes = new IntArrayList();
    private final IntArrayList slots = new IntArrayList();
    private final IntSet tasks = new IntLinkedOpenHashSet();
    private final int rows;

    /** With the nodes that have room for the stage. */
    Wave(Control control, StageRun stage) {
        this.control = control;
        control.rooms()
                .anyWithRoom(
                        stage,
                        node -> nodes.add(node)
                                && slots.add(control.rooms().freeLanes(stage, node))
                                && nodes.size() == MOST_NODES);
        rows = (int) Math.min(
                MOST_PAIRS / Math.max(1, nodes.size()),
                2 * slots.intStream().asLongStream().sum() + SPARE_ROWS);
    }

    IntList nodes() {
        return nodes;
    }

    boolean isFull() {
        return tasks.size() >= rows;
    }

    /** Adds the stage's closest task for each node, and then its first ones, of those that the filter passes. */
    Wave add(StageRun stage, IntPredicate wanted) {
        nodes.intStream().map(stage::closestTask).filter(wanted).forEach(tasks::add);
        for (int task = stage.anyTask(); task != StageRun.NO_TASK && !isFull(); task = stage.taskAfter(task)) {
            if (wanted.test(task)) {
                tasks.add(task);
            }
        }
        return this;
    }

    /** Starts as many tasks as it can at the least cost, and says whether it started any. A last column holds those that must wait. */
    boolean start(Inner inner, Cost cost) {
        int[] rowTasks = tasks.toIntArray();
        int columns = nodes.size() + 1;
        long[] matrix = new long[rowTasks.length * columns];
        Arrays.setAll(
                matrix,
                cell -> cell % columns == nodes.size()
                        ? Limits.NONE
                        : cost.of(rowTasks[cell / columns], nodes.getInt(cell % columns)));
        long dearest = Arrays.stream(matrix)
                .filter(value -> value != Limits.NONE)
                .max()
                .orElse(-1);
        if (dearest < 0) {
            return false;
        }
        long waiting = Math.min(
                Limits.SUM / 64 / (rowTasks.length + columns), Exact.multiply(dearest + 1, rowTasks.length + 1L));
        Arrays.setAll(
                matrix,
                cell -> cell % columns == nodes.size()
                        ? waiting
                        : matrix[cell] == Limits.NONE ? Scaled.ABSENT : matrix[cell]);
        int[] capacities = IntStream.concat(
                        slots.intStream().map(count -> Math.min(count, rowTasks.length)), IntStream.of(rowTasks.length))
                .toArray();
        Labels columnNames = new Labels(
                "column",
                Stream.concat(nodes.intStream().mapToObj(control.fleet().nodeNames()::get), Stream.of("(wait)"))
                        .toList());
        Optional<Matching> matching = inner.solve(
                MatchingProblem.dense(Scaled.of(matrix), capacities, Labels.numbered("task"), columnNames),
                rowTasks.length);
        boolean any = false;
        for (int row = 0; row < rowTasks.length && matching.isPresent(); row++) {
            int column = matching.get().column(row);
            any |= column < nodes.size() && control.start(rowTasks[row], nodes.getInt(column));
        }
        // A solver that has run out of budget must not leave the cluster idle.
        return any
                || (control.root().running() == 0
                        && IntStream.range(0, matrix.length)
                                .anyMatch(cell -> cell % columns < nodes.size()
                                        && matrix[cell] != Scaled.ABSENT
                                        && control.start(rowTasks[cell / columns], nodes.getInt(cell % columns))));
    }
}
