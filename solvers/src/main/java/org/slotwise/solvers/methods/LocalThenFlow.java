package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * DGIA: every task waits for a node with its data. Those that would then miss the stage's part of the deadline are
 * reassigned to free slots at the least cost, and no running task is touched. Without a deadline, a task waits as long as
 * that ends it no later than a free slot would.
 */
final class LocalThenFlow implements Placement {
    private final Control control;
    private final Forecast forecast;
    private final Inner inner;

    /** By node, the expected ends of its running tasks. */
    private final List<Int2LongOpenHashMap> ends;

    LocalThenFlow(Control control, Forecast forecast, Inner inner) {
        this.control = control;
        this.forecast = forecast;
        this.inner = inner;
        ends = Stream.generate(Int2LongOpenHashMap::new)
                .limit(control.fleet().nodeCount())
                .toList();
    }

    @Override
    public boolean place(StageRun stage) {
        if (control.rooms().anyWithRoom(stage, node -> control.start(stage.localTask(node), node))) {
            return true;
        }
        Wave wave = new Wave(control, stage);
        Int2LongOpenHashMap queued = new Int2LongOpenHashMap();
        Map<Integer, Boolean> late = new HashMap<>();
        IntPredicate mustMove = number -> late.computeIfAbsent(number, task -> {
            long end = localEnd(stage, task, queued);
            return end == Limits.NONE
                    || end
                            > (stage.job().deadline() != Limits.NONE
                                    ? forecast.due(stage)
                                    : Exact.add(
                                            control.now(),
                                            forecast.time(task, wave.nodes().getInt(0))));
        });
        return wave.add(stage, mustMove).start(inner, forecast::time);
    }

    /** When the task would end on the best busy node with its data, behind the tasks that were queued there before it. */
    private long localEnd(StageRun stage, int task, Int2LongOpenHashMap queued) {
        long best = Limits.NONE;
        int chosen = -1;
        for (int replica = 0; replica < stage.replicas(task); replica++) {
            int node = stage.holder(task, replica);
            long free = ends.get(node).values().longStream().min().orElse(Limits.NONE);
            long end = Exact.add(Exact.add(Math.max(control.now(), free), queued.get(node)), forecast.time(task, node));
            chosen = end < best ? node : chosen;
            best = Math.min(best, end);
        }
        if (chosen >= 0) {
            queued.addTo(chosen, forecast.time(task, chosen) / ends.get(chosen).size());
        }
        return best;
    }

    @Override
    public void started(TaskRun attempt) {
        ends.get(attempt.node())
                .put(attempt.task(), Exact.add(control.now(), forecast.time(attempt.task(), attempt.node())));
    }

    @Override
    public void ended(TaskRun attempt) {
        ends.get(attempt.node()).remove(attempt.task());
    }
}
