package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;

/**
 * Plans a batch of a stage's tasks as a workflow problem. A processor is one lane of a node, and what the lane has still to
 * do is one more task that only it can run.
 */
record LanePlanner(Control control, Forecast forecast, Inner inner) {
    private static final int MOST_LANES = 64;

    /** The nodes of the tasks, and when from now the last of them ends. */
    @SuppressWarnings("ArrayRecordComponent") // Handed on, never compared.
    record Draft(int[] nodes, long end) {}

    private record Lane(int node, long busy, long firstEnd) {}

    /** The nodes that allow the stage, in rising order. */
    static int[] allowed(Forecast forecast, StageRun stage) {
        Fleet fleet = forecast.instance().fleet();
        IntArrayList nodes = new IntArrayList(fleet.nodeCount());
        for (int group : forecast.instance().eligibility().groups(stage.number())) {
            for (int node = fleet.firstNode(group); node < fleet.firstNode(group + 1); node++) {
                nodes.add(node);
            }
        }
        return nodes.toIntArray();
    }

    /** Of some allowed nodes, in rising order, those with the tasks' data and those where a task would end first. */
    static int[] soonestNodes(Forecast forecast, StageRun stage, int[] tasks, Lanes lanes, int[] allowed) {
        int[] order = Buckets.least(
                tasks.length + 1,
                allowed.length,
                i -> (double) forecast.time(tasks[0], allowed[i])
                        + lanes.wait(allowed[i], 0, lanes.count(stage, allowed[i])));
        IntStream withData = Arrays.stream(tasks)
                .flatMap(task -> IntStream.range(0, stage.replicas(task)).map(replica -> stage.holder(task, replica)))
                .filter(node -> Arrays.binarySearch(allowed, node) >= 0);
        return IntStream.concat(Arrays.stream(order).map(i -> allowed[i]), withData)
                .distinct()
                .toArray();
    }

    Optional<Draft> plan(StageRun stage, int[] tasks, Lanes lanes, int[] wanted, Wave.Cost time) {
        int[] nodes = soonestNodes(forecast, stage, tasks, lanes, wanted);
        Int2ObjectMap<long[]> times = new Int2ObjectOpenHashMap<>();
        Arrays.stream(nodes)
                .forEach(node -> times.put(
                        node,
                        Arrays.stream(tasks)
                                .mapToLong(task -> time.of(task, node))
                                .toArray()));
        List<Lane> chosen = Arrays.stream(nodes)
                .boxed()
                .flatMap(node -> lanesOf(stage, node, times.get((int) node), lanes))
                .sorted(Comparator.comparingLong(Lane::firstEnd))
                .limit(Math.min(MOST_LANES, 2L * tasks.length + 2))
                .toList();
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        int width = chosen.size();
        int[] busy = IntStream.range(0, width)
                .filter(lane -> chosen.get(lane).busy() > 0)
                .toArray();
        long[] matrix = new long[(busy.length + tasks.length) * width];
        Arrays.setAll(
                matrix,
                cell -> cell / width >= busy.length
                        ? times.get(chosen.get(cell % width).node())[cell / width - busy.length]
                        : busy[cell / width] == cell % width
                                ? chosen.get(cell % width).busy()
                                : Limits.NONE);
        long never = 1
                + 2L
                        * tasks.length
                        * Arrays.stream(matrix)
                                .filter(value -> value != Limits.NONE)
                                .max()
                                .orElse(0);
        Arrays.setAll(matrix, cell -> Math.min(matrix[cell], never));
        WorkflowProblem problem = WorkflowProblem.etc(Scaled.of(matrix), width);
        return inner.solve(problem, tasks.length).map(timetable -> {
            long[] ends = chosen.stream().mapToLong(Lane::busy).toArray();
            int[] placed = new int[tasks.length];
            long last = 0;
            for (int i = 0; i < placed.length; i++) {
                int lane = timetable.processor(busy.length + i);
                placed[i] = chosen.get(lane).node();
                ends[lane] += problem.time(busy.length + i, lane);
                last = Math.max(last, ends[lane]);
            }
            return new Draft(placed, last);
        });
    }

    /** A node's k-th lane is as promising as its k-th shortest task. */
    private static Stream<Lane> lanesOf(StageRun stage, int node, long[] times, Lanes lanes) {
        long[] sorted = Arrays.stream(times)
                .filter(time -> time != Limits.NONE)
                .sorted()
                .toArray();
        int count = lanes.count(stage, node);
        return IntStream.range(0, Math.min(count, sorted.length))
                .mapToObj(lane ->
                        new Lane(node, lanes.wait(node, lane, count), lanes.wait(node, lane, count) + sorted[lane]));
    }
}
