package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.simulator.engine.StageRun;

/**
 * BAR (Jin and others, 2011). Balance: a matching gives every task a node with its data, where each further task on a node
 * costs the time at which it would end. Reduce: the task that ends last moves to the node where it would end first, for as
 * long as that is sooner.
 */
final class BalanceReduce implements Pinned.Rule {
    private final Forecast forecast;
    private final Inner inner;

    BalanceReduce(Forecast forecast, Inner inner) {
        this.forecast = forecast;
        this.inner = inner;
    }

    @Override
    public int[] nodes(StageRun stage, int[] tasks, Lanes lanes) {
        int[] nodes = balance(stage, tasks, lanes);
        int[] loads = new int[forecast.instance().fleet().nodeCount()];
        Arrays.stream(nodes).filter(node -> node >= 0).forEach(node -> loads[node]++);
        int[] allowed = LanePlanner.soonestNodes(forecast, stage, tasks, lanes, LanePlanner.allowed(forecast, stage));
        for (int moves = 0; moves < 2 * tasks.length && allowed.length > 0; moves++) {
            int last = Buckets.least(
                    1,
                    tasks.length,
                    i -> nodes[i] < 0
                            ? Double.NEGATIVE_INFINITY
                            : (double) -end(stage, tasks[i], nodes[i], loads[nodes[i]] - 1, lanes))[0];
            int task = tasks[last];
            int to =
                    allowed[
                            Buckets.least(1, allowed.length, i ->
                                    (double) end(stage, task, allowed[i], loads[allowed[i]], lanes))[0]];
            if (nodes[last] >= 0
                    && end(stage, task, to, loads[to], lanes)
                            >= end(stage, task, nodes[last], loads[nodes[last]] - 1, lanes)) {
                break;
            }
            if (nodes[last] >= 0) {
                loads[nodes[last]]--;
            }
            nodes[last] = to;
            loads[to]++;
        }
        return nodes;
    }

    /** When the task ends on the node, behind so many like it. */
    private long end(StageRun stage, int task, int node, int before, Lanes lanes) {
        int count = lanes.count(stage, node);
        return Exact.add(
                lanes.wait(node, before % count, count), Exact.multiply(forecast.time(task, node), 1 + before / count));
    }

    /** A column is a node's first, second or later place. Tasks without usable data are left without a node. */
    private int[] balance(StageRun stage, int[] tasks, Lanes lanes) {
        IntFunction<IntStream> holders = task -> IntStream.range(0, stage.replicas(task))
                .map(replica -> stage.holder(task, replica))
                .distinct()
                .filter(node -> forecast.time(task, node) != Limits.NONE);
        int[] located = IntStream.range(0, tasks.length)
                .filter(i -> holders.apply(tasks[i]).findAny().isPresent())
                .toArray();
        int[] columns = Arrays.stream(located)
                .flatMap(i -> holders.apply(tasks[i]))
                .sorted()
                .toArray();
        IntArrayList firstPair = IntArrayList.of(0);
        IntArrayList columnOf = new IntArrayList();
        LongArrayList costs = new LongArrayList();
        for (int i : located) {
            holders.apply(tasks[i]).sorted().forEach(node -> {
                int first = IntArrayList.wrap(columns).indexOf(node);
                for (int column = first; column < columns.length && columns[column] == node; column++) {
                    columnOf.add(column);
                    costs.add(end(stage, tasks[i], node, column - first, lanes));
                }
            });
            firstPair.add(columnOf.size());
        }
        int[] nodes = new int[tasks.length];
        Arrays.fill(nodes, -1);
        if (located.length > 0) {
            inner.solve(
                            MatchingProblem.sparse(
                                    firstPair.toIntArray(),
                                    columnOf.toIntArray(),
                                    Scaled.of(costs.toLongArray()),
                                    MatchingProblem.single(columns.length),
                                    Labels.numbered("task"),
                                    Labels.numbered("place")),
                            located.length)
                    .ifPresent(matching -> IntStream.range(0, located.length)
                            .forEach(row -> nodes[located[row]] = columns[matching.column(row)]));
        }
        return nodes;
    }
}
